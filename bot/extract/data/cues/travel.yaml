# What words signal. The longest phrase wins, and has every cue that it is listed under.
# A plain form stands for all its inflections: "fly home" also finds "flew home".

irregular:
  present: {am: be, is: be, are: be, has: have, does: do}
  past: {was: be, were: be, been: be, had: have, did: do, went: go, gone: go, flew: fly, flown: fly,
    drove: drive, driven: drive, came: come, got: get, gotten: get, left: leave, spent: spend,
    sent: send, took: take, taken: take, made: make, met: meet, ran: run, spoke: speak, rode: ride,
    taught: teach, began: begin, begun: begin, brought: bring, fell: fall, said: say, told: tell,
    heard: hear, saw: see, kept: keep, gave: give, given: give, caught: catch, led: lead, thought: think,
    held: hold, became: become, lost: lose, sold: sell, bought: buy, swung: swing, wrote: write, blew: blow,
    slid: slide}

uninflected: [hearing, his, its, this, thing, yes, news, bed, wed, ups, themed, shed, weed, seed, training, housing, supposed, assumed, impacted, tested, waiting, waited]

marks: {",": comma, "|": comma, "\t": comma, ":": colon, "-": dash, "->": arrow, "(": bracket,
  ")": bracket, "/": slash, ".": full_stop, "!": full_stop, ";": full_stop, "?": question_mark,
  "\n": line_end}

# `plain` is a word with no cue, and `strange` one that is not English either.
given_by_the_tagger: edge mark tight plain strange adverb capital caps base_form present_form past_form
  ing_form name person stranger place unknown nationality when day range period vague length later
  aside lately list bare_day part_day rolling namesake month_too venue compared extra handle channel time long number spelt ordinal code fiscal_year asking past_tense
  objected

# A cue on the left is given to whatever has one of the cues on the right.
groups:
  home: back finish
  site: firm
  go: en_route pops
  motion: go arrive leave home send
  travel: motion stay booked
  verb: travel be have got do modal future say
  function: article glue in to from for with on until since and or not possessive filler please
  amend: change move extend shorten cancel
  plain: hands_on errand
  thing: consulate

# These only add their cue to the words that they span. Other phrases make their words one tag.
overlays: worker retraction wanted virtually old on_file grant stop ditto same_dates abode gave_up was_resident reopen still_there time_off
  workplace unconfirmed harmless_if each_one whole hearsay unreal business open team someone
  put_off same_length so_far unchanged stretch day_first month_first never_mind doing personal in_hindsight in_advance

cues:
  # Idioms whose words would mislead one by one
  plain: (week|month) of back and forth, (meeting|conference|board|break|dining) room, (as|on|in) reserve,
    put in for, tell anyone, back - to - back, back to back, give me a (second|sec|minute|moment), (fully|double|over) booked,
    by end of (the|) day, (out of|up to) date, legal (need|ask) (it|this|me), (legal|tax) (team|department), ooo, overbooked, prof, professor, booked (up|out|solid|elsewhere|somewhere else)

  # Small words
  article: the, a, an, this, that, these, those, some, any, its, your, another, each
  glue: of, by, as, about, it, you, up, off, over, down, away, all, both, no, there, here, than, per, before,
    after, during, around, so, but, because, though, although, while, when, where, which, who, what, how, if,
    same, one, ones, more, next, last, us, re, under, within, anything, take, anywhere, happen, somewhere, come
    through, in the (system|ledger|tracker), in connection with,
    (on|annual|sick|parental|maternity|paternity|unpaid) leave
  in: in, at, into, inside, near, (on site|onsite|out|down|up|based|here) (in|at), around, here in, just
    outside
  to: to, onto, go over to, (over|out|down|up|across|on|onward|onwards|off|straight) to, towards, destination
  from: from, out of, ex, origin
  for: for
  with: with, w, alongside, (along|together) with, (join|accompany) by, plus, w /
  on: on
  until: until, through, up (to|until), through (to|until), all the way (to|through|until), ending on
  since: since, (starting|beginning|commencing|effective) (on|from|), as (of|from), with effect from
  and: and, &, +, as well as
  or: or
  not: not, never, no longer, no more, neither, nor
  possessive: "'s"
  filler: just, also, already, still, finally, currently, actually, really, now, then, only, both,
    all, too, definitely, apparently, officially, again, briefly, recently, even, ever, soon, later,
    first, straight, directly, today, indeed, unfortunately, originally, safely, successfully,
    physically, safe and sound, mr, mrs, ms, dr, mostly, each, in fact, in the end, after all, right now, for now, yet, anymore,
    at any (point|time), of course
  please: please, kindly, (can|could|would|will) you, thanks, thank you, thx, ty, cheers, fyi, hi, hey, hello,
    dear, yo, ok, heads up, note, ps, for the record, quick one, lets, um, hmm, oh, well, so, daytally, bot,
    good (morning|afternoon|evening), morning, yes, yeah, yep, sure, update, (have|hope you had) a
    (good|great|nice|lovely) (weekend|day|one|evening|week), happy (holidays|monday|tuesday|wednesday|thursday|friday|new
    year), asap, when you (can|get a chance|have a minute|get a sec), real quick, quick question,
    (sorry|apologies) for the (delay|late notice|late update|confusion|hassle|mix up), both days inclusive,
    (hi|hey|hello|dear|morning|good morning|good afternoon|thanks) (team|all|everyone|folks|there), i
    (should|would|'d) (be grateful|be obliged|appreciate it) if you (would|could), (in case|if) (that|it)
    (matters|helps), good day, find (below|attached), guess what, (would|do) you mind, regret to (say|inform
    you|advise), feel free to, do not forget to, (can|could) you help me, to (clarify|recap|reiterate),
    lol, lmao, haha, lah, lowkey, tbh, hang on, be (advised|informed|aware), want to flag (that|), ah, brb, one (sec|second|moment),
    let me (check|see|look), sorry about that, as things stand, out of interest, by any chance,
    if you (get|have) (a|the) (chance|moment|minute|sec|second), if it (is|'s) not too much (trouble|bother),
    that would be (great|lovely|helpful|appreciated), sorry if this is a (duplicate|repeat), in case it is
    (of any use|useful|helpful), i should (perhaps|) (add|mention) that, i am afraid (that|),
    just so (i|you) know, if you do not mind, you should know (that|), bear in mind (that|), when you have a (moment|second|sec)
  closing: yours (faithfully|sincerely|truly), cheers, regards, (best|kind|warm) regards, best, sincerely, thanks, thank you, many thanks, sent from
    my (iphone|phone|ipad)
  but: but, so, because, though, although, while, whereas, however, meanwhile, whilst, cos, bc, because of,
    owing to, on account of
  then: then, after that, afterward, afterwards, followed by, from there, (on|onward|onwards) to,
    next stop, before (go|head|fly|travel|move|drive|continue), continue, go on to, thereafter, thence
  again: again, also, one more, another (one|trip), plus, once more, a second time, twice

  # People
  title: messrs, mr, mrs, ms, mx, dr, prof, professor
  me: i, me, my, myself, mine, we, our, us
  pronoun: he, she, they, him, her, them, his, their, hers
  owner: my, our, his, her, their
  plural: they, them, their, we, our, both
  say: say, tell, mention, report that, confirm, think, ask, want, ping, forward, approve, request, reckon, get
    back to (me|us|you|him|her|them), come back to (me|us), let me know, remind, suggest, complain, write, email me, sign off, notice,
    realise, realize, discover, find out, remember, learn, (email|call|phone|text|message|write) (in|) to say
  bystander: meet, meet (up|) with, see, per, according to, cover, cover for, replace, relieve, cc, (stand|fill|step|sub)
    in for, (sub|substitute|deputise|deputize) for, on behalf of, thanks, (approve|book|request|send|arrange|confirm) by, regards, cheers, best,
    sincerely, remind, interview, shadow, join, accompany, support, help, ask, tell, hear (back|) from,
    (note|email|message|word|update) from, reach out to, congrats (to|), congratulations (to|), kudos (to|),
    well done, happy birthday, in place of, represent, without, report to, (check|confirm|speak|talk|chat) (with|to), take
    over (from|for), (take|took) the place of, hand over to, (get|) off the phone with
  ditto: too, also, same (applies|goes), as well, same, ditto, likewise, (so|as) (be|do|will), so 's, together, (go|come|tag) along,
    join, accompany, add, include, plus, forgot
  same_dates: same (date|day|time|week|period|window|trip|itinerary), those (date|day), that week
  same_place: there, same (place|city|trip|site|office|location|destination|itinerary), join
  team: everyone, anyone, (the|my|our|whole) team, team, all staff, staff, people, employees, company,
    overall, who, travelers, folks, we, (the|our|whole) crew
  worker: employee, traveler, colleague, person, consultant, engineer, staff member, team member
  someone: someone, no one, one of (the|our|them|us), a colleague

  # Verbs of travel
  be: be
  have: have
  got: get
  do: do
  modal: can, could, would, should, may, might, must, 'd, shall, will, 'll
  future: will, 'll, shall, (plan|want|need|intend|expect|wish|like|love|look|hoping|hopes|have|about|set|due|
    schedule|slate|prefer) to, plan on, planning, plan
  go: go, go over to, fly, travel, head, drive, ride, sail, jet, hop, (be|) off to, be (out|away) to, relocate to, deploy, (take|catch)
    (a|the) (train|bus|flight|plane|ferry|eurostar|amtrak|red eye|redeye), continue, go on to, before
    (go|head|fly|travel|move|drive|continue), move on, come, dispatch, depute, bound for, (swing|stop|drop) by,
    mobilize, mobilise, journey, zip, proceed, get (a|the) (train|bus|flight|plane|ferry|eurostar), shoot
    (across|over|off|down|up), hit the road, rotate (in|into), make a (run|trip|dash), rush, hurry, dash, scoot, whizz, board for
  pops: pop, nip
  en_route: on (his|her|their|my|the) way, en route, on a (plane|flight|train), on the (red eye|red - eye|redeye)
  send: send, put, post, second, assign, station, bring, depute, deploy, keep, transfer, place
  arrive: arrive, arrival, land, touch down, get (to|into|in|there), reach, enter, entry, check in, checkin,
    check into, (fly|come) in, (roll|pull) into, make it to, inbound, make it there, cross into, first day, start date,
    (show|turn) up, eta, start, begin, commence, kick off, (get|got) here, (should|ought to) (start|begin), should have started, (check
    in|checkin|arrival) (date|day), first (working|work|full) day
  leave: leave, depart, departure, (fly|head|go|ship|set|drive|travel) out, (set|take) off, leave home, outbound, onward
    (flight|journey|date), etd, (fly|head|go|travel) out (of|from), departure (date|day), flight out (of|),
    rotate out
  back: return, back, home, (be|) back safe, (go|fly|head|come|get|drive|travel|be|arrive|land|make it) (straight|)
    (back|home|back home), (train|flight) (back|home), return (flight|date|trip|leg|home), turned (around|round), demob, demobilize,
    demobilise, back (in|at) (the|his|her|their) (office|desk), due (back|home), (back at|back to|return to) work, flight out of
    there
  # These are also said of setting out again.
  going_back: return, (go|fly|head|drive|travel) back
  finish: roll off, check out, checkout, exit, wrap, wrap up, finish, finish up, end, end date, last day, final day, done,
    close, close out, conclude, be complete on,
    complete (his|her|their|my) (assignment|rotation|stint|secondment|posting|stay|trip), last night, (should|ought to) end, come to an end, be over (as of|on), should have ended, (check
    out|checkout) (date|day), inbound (flight|date), (last|final) (working|work|full) day
  calls_on: visit, tour, inspect, audit, attend
  # Nobody does these from afar. Any other verb says nothing of where the person was.
  hands_on: run, ran, give, deliver, conduct, chair, oversee, supervise, install, repair, service, train, coach,
    lecture, guest, interview, man, staff, play, perform, shoot, film, scout, pitch, fill, ground, snow,
    quarantine, testify, facilitate, demo, survey, recruit, consult, interpret, study, camp, ski, hike, sit
  errand: lunch, dinner, breakfast, meeting, interview, appointment, deposition, hearing, funeral, signing
  needs_place: enter, hit, reach, lead, host, audit, inspect, tour, cross into
  noun_too: start, begin, end, close, finish, kick off, wrap, wrap up, exit, entry, post, station, second,
    audit, lead, host, head, drive, land, order, cut, drop, shift, change, fix, slide, switch, strike, place
  stay: stay, visit, spend, work, work (remotely|) (from|out of), attend, present at, presenting, speak, teach,
    end up, onsite, on site, remain, tour, stop in, stop off, stuck, strand, vacation, holiday, exhibit, audit,
    inspect, lead, host, hit, swing through, camp out, squeeze in, (be|) present (in|at), (wfh|work
    remote|remote) from, (stick|hang) around
  booked: book, booking, ticket, reserve, confirmed (for|to), schedule, slate, locked in, lock in, (find|search
    for|look for|get|need) (me|us|) (a|an|some|) (round trip|roundtrip|one way|)
    (flight|hotel|house|room|ticket|bus|train), all set, lined up, approved (for|to go), due (in|at), locked
  trip: trip, stay, visit, travel, flight, red (-|) eye, redeye, stint, itinerary, leg, journey, assignment, rotation, tour,
    secondment, deployment, posting, booking, reservation, entry, record, hotel, house, room, airbnb, apartment,
    accommodation, ticket, bus, train, round trip, roundtrip, vacation, holiday, date, movement, whereabouts,
    travel history, history, day trip, daytrip, place to stay, engagement, recce, boarding pass,
    (usual|regular|quick) run, roadshow, (trip|travel) wise, mission, deputation, loop, swing, circuit, side
    (-|) trip, jaunt, (business|work) trip
  log: log, record, add, enter (this|that|a|it), note down, put (down|in), register, track, file, mark, pencil
    in, (can|could) (i|we) (log|add|record|enter), (give|send|tell) you, save, capture, new trip, backfill, jot
    down, (pop|put|stick|chuck|bung) (that|it|this) (in|down), (get|put) (that|it|this) (in|logged|recorded|on
    file), (is|would) it (be|) possible to (add|log|record|enter)
  via: via, (connect|transit|route|transfer|pass|change|change plane|lay over|stop over|refuel) (in|at|through|via),
    (layover|stopover|connection|transit|transfer|plane change|change of plane|short stop|quick stop|a stop) (in|at|through|via),
    by way of
  stopover: (stop over|stopover|a stop|layover|lay over) (in|at)
  layover: layover, stopover, connection, transit, connecting, airside
  day_trip: day trip, daytrip, for the day, there and back, in and out, (up|down|out|over) and back, same (-|) day
    (trip|return|visit), day visit, day return, no overnight, just the day, for (lunch|dinner), for the afternoon, for
    a (few|couple of) hours, back by (lunch|dinner), not stay (overnight|the night), (stop|swing|drop|pop) by,
    side (-|) trip
  side_trip: side (-|) trip
  overnight: overnight, overnighter, stay over, (for|spend|stay) the night
  still_there: still there, open ended, until further notice, indefinitely, one way, no (return|end), tbd, tbc,
    tba, ongoing, onwards, onward, and counting, for the foreseeable, (return|end) (date|) unknown, (not sure|no
    idea|not know) when, no idea yet when
  personal: vacation, holiday, personal, pto, leisure, honeymoon, annual leave, on leave, not work, not for
    work, non work, (visit|see) (his|her|their|my|) (family|parents|friends|relatives), wedding, vacay, not be
    work
  business: business, for work, work trip, work remotely, worked, working, workation
  time_off: day off, (take|have) off, off work, off on, personal day, vacation day, (do|) not work on
  # They say which side of today a trip lies on, where no verb does.
  in_hindsight: backfill, backdated, backlog, catch up on, already happened, late entry, retroactive, retroactively,
    never (logged|recorded|entered), (missed|missed this) one, historical, after the fact, catching up,
    (year end|year - end) (cleanup|clean up|tidy up)
  in_advance: upcoming, advance notice, forthcoming, coming up, next up for, (planning|looking) ahead
  every: every, each
  stretch: week, weekend, month, night, fortnight, summer, winter, spring, autumn, while, bit, rest of, fall
  whole: all, all of, whole, whole of, entire, entirety of, throughout, full
  site: office, site, plant, hq, headquarters, campus, facility, factory, warehouse, branch, lab, area,
    conference, summit, expo, offsite, show, fair, store, mine, yard, port, job, project, airport, workshop,
    training, data center, datacenter, hub, depot, clinic, hospital, studio, kickoff, event, go live, rollout,
    launch, cutover, install, festival, fringe, shutdown, outage, turnaround, refinery, terminal, commissioning,
    inspection, messe
  # Firms whose names hold a place that they need not be in.
  firm: wells fargo, morgan stanley, bank of (america|china|montreal|ireland|scotland|nova scotia), boston
    (consulting|scientific), texas instruments, zurich insurance, munich re, air (canada|france|india), new york
    (times|life), virgin australia
  department: team, account, desk, department, dept, group, division, payroll, market, time, channel
  consulate: embassy, consulate, high commission, visa (centre|center|office)
  kind_of_place: state, country, city, province

  # What makes it no report of travel
  remote: zoom, call, webinar, virtual, virtually, video, teams (call|meeting), dial (in|into), phone,
    (work from|at|stay|stay at|from) home, sick, remotely from home, skype, webex, online, email, time zone, timezone, wfh, hours, livestream, google meet
  virtually: virtually, virtual, online, (by|over|via|on) (video|zoom|teams|phone|skype|webex), dial (in|into),
    (attend|join|present|speak|participate) remotely, all (remote|remotely)
  small_print: (free|no) cancellation, cancellation (policy|fee|deadline|charge), cancel for free, cancellable,
    refundable, nonrefundable, for a (full|) refund, without (penalty|charge)
  thing: leaving (do|drinks|lunch|dinner) (is|are|was|were|will be),
    shipment, package, parcel, cargo, equipment, laptop, sample, container, crate, pallet, gear, kit,
    invoice, contract, proposal, report, passport, luggage, bag, order, delivery, ship, deliver, mail, courier,
    fedex, freight, prototype, server, deadline, weather, client, customer, vendor, wife, husband, partner,
    family, kids, son, daughter, mom, mum, dad, mother, father, sister, brother, parents, boss, manager, friend,
    conference, meeting, summit, workshop, event, offsite, party, office, team, budget, payment, paperwork,
    documents, application, truck, auditors, candidate, rota
  maybe: might, may, maybe, would, 'd, should, perhaps, possibly, probably, likely, unlikely, could,
    potentially, hope, hopes to, hoping to, hopefully, would (love|rather), dream, wish, wants to, unless, depend, in
    case, presumably, seemingly, conceivably, ideally, with (any|) luck, fingers crossed, (best|worst) case,
    unofficially
  unconfirmed: rumor, rumour, rumored, word is, word on the street, gossip, grapevine, supposedly, allegedly,
    (not|nothing|never|neither is|none is) (is|yet|been|) (yet|) (confirmed|booked|decided|approved|final|
    finalized|definite|certain|official|set|firm|locked in), unconfirmed, tentative, tentatively, idea,
    (think|talk) (about|of), mull, weigh, consider, toying, (do not|no need to|nothing to|not to)
    (log|record|add|book|enter|track), hold off, up in the air, pending (approval|budget|visa|sign off),
    undecided, provisional, provisionally, to be confirmed, (look|looking) (at|into) (flight|go|a trip), apply
    to, not true, untrue, be nonsense, i doubt, no way, (we|i|they) said no, i do not think so,
    none of (this|these|them) be (approved|booked|confirmed|final), kidding, jk, imagine, there is talk, chance, possibility, proposed, no decision,
    rejected, on hold, on standby, (waiting|awaiting) (on|for|) approval, not (yet|) signed off, need (sign
    off|approval|to approve it), under review, awaiting (a|his|her|) visa, (check|ask) whether, placeholder, (wish|wait|short) list,
    waitlist, shortlist, word has it, overhear, overheard, said to (be|have), (pretty|fairly|almost)
    (sure|certain), no one have confirm, (only|just|still) a draft, the format, on (first|second) hold, (preferred|draft|candidate)
    (date|itinerary|trip|plan), do not quote me, read somewhere, thumbs down, no plan to, (once|provided)
    approved, (for|an|as an|by way of) example, as (a|the|) (reserve|standby|alternate), or so (he|she|they)
    (think|say|claim), in (a|an) (perfect|ideal) world, (old|original|draft) (plan|schedule) (have|show|say),
    wrong channel, being (debate|discuss), e g, eg, for instance, (awaiting|waiting on|waiting for) sign off,
    (need|have|yet) to (confirm|verify), fifty fifty, no (-|) show, refunded, scrubbed, in principle, skip (this|that) one,
    (in|under) the (old|original) plan, check first,
    (type|say|write|try) (something|things|stuff) like
  hearsay: hear, someone (say|mention|tell), i (think|guess|believe|bet), not sure, think (he|she|they),
    (bot|system|everyone|he|she|they) (think|reckon|assume|claim)
  harmless_if: if (anyone|you|that|needed|necessary|possible|it help|i recall|i remember), if
    (it|anything|that|this) change, (date|plan|this) (may|might|could) change, (not sure|do not know) (if|whether) i
    (tell|mention|say), no idea (why|how), (not sure|do not know) if this be the right (channel|place), if already, only just hear, hear back, if anything, not sure if you
  unreal: (was|were) (only|originally|) (supposed|meant|going|due|scheduled|planning|set|slated) to, (was|were)
    booked to (go|fly|travel|be), (had|originally) planned, used to, (was|were) to (go|be|fly|travel|have|visit),
    ought to have (been in|gone), would have, should have
    (gone|flown|traveled|visited|been in), almost, nearly, miss (the|his|her|their) (flight|trip|train),
    decline, refuse, turn down, rule out, yet to
  except: except, (everywhere|anywhere) but, apart from, other than, excluding, minus, aside from, but not, save for, on and off,
    (go|fly|travel|) back and forth, weekends, weekdays, alternate, every other, split between, commute, respectively, take turns, in between, either
    side
  feast: easter, christmas, xmas, thanksgiving, new year, new year 's, diwali, eid, ramadan, passover, hanukkah,
    (labor|memorial|independence|presidents|mlk|columbus|veterans|canada) day, bank holiday, half term, spring break
