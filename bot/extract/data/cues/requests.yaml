# The words of changes, questions, commands and facts, in the form that travel.yaml explains.

cues:
  # Changes
  change: change, update (the|his|her|their|it|that), updated date, correct, fix, amend, edit, adjust, modify,
    revise, wrong, wrongly, incorrect, incorrectly, mistake, mistaken, error, should (be|say|read|end|start|have
    been|show), make (it|that), switch, swap, new date, typo, set (the|his|her|their), reassign, belong to,
    rebook, reroute, redirect, should have (ended|started|been), replace (by|with),
    (should|ought to) begin, ought to (be|say|read|start|end)
  move: move, shift, reschedule, postpone, prepone, push, push (back|out), delay, slip, bump, defer, slide,
    (bring|pull|move|bump) (forward|in|ahead), (move|bump) up, forward, put back, move (back|out), rebook, knock
    back, hold over, be put (off|over), advance (it|that|the|his|her|by|to), shunt
  put_off: delay, postpone, push (back|out), pushed to, push (it|that), slip, defer, put back, be put (off|over), hold over
  sooner: (bring|pull|move|bump) (forward|in|ahead), (move|bump) up, up, forward, prepone, shorten, cut, cut
    short, trim, reduce, curtail, advance (it|that|the|his|her|by|to|), pull, bring, shave, lop, chop
  extend: extend, extension, prolong, lengthen, (stays|stayed|staying) on, stay longer, extra, another, tack, tack on,
    overrun, run over, to stay on
  shorten: shorten, cut, cut short, trim, reduce, curtail, early, shave, lop, chop
  cancel: cancel, cancellation, delete, remove, scrap, scratch, drop, nix, kill, void, axe, strike, ditch, call
    off, (call|take) (it|that|them|this) (trip|booking|stay|one|) (off|out), take out, fall (through|apart), get rid of,
    wipe, bin, (not|no longer|never) (happen|be happen|go ahead|take place), by mistake, in error, duplicate, pull out,
    back out, no go, shelve, abandon, unlog, erase, off the table, knock off, no longer needed, canned, annul,
    (cancel|drop) everything, dropped out, (not|no longer) be going ahead, stand (cancelled|canceled), pull the plug on, withdraw from,
    withdrawn from, get the (chop|axe), off the cards, expunge, no longer hold
  foreseen: cancel, call off, off, scrap, fall (through|apart), no go, shelve, pull out, back out, nix, axe
  revised: now, actually, instead, correction, in fact, turn out, after all, anymore, really,
    (later|earlier|sooner) than (originally|) (planned|scheduled)
  old: not, instead of, rather than, under, as opposed to, in (place|lieu) of
  on_file: (we|you) already have, (we|you|i) (have|logged|put|said|entered), originally, previously,
    (log|record|enter|list|down|show|book|file) as, (it|ledger|system|record|log) (say|show|have),
    used to be, formerly
  oops: no, nope, sorry, oops, whoops, wait, actually, correction, my (bad|mistake|apologies|error), meant, mean,
    make (it|that), scratch that, typo, wrong, rather, instead, apologies, should (be|have been|say),
    ignore me, to be (precise|exact), new plan
  retraction: no, nope, sorry, oops, wait, mean, meant, make (it|that), scratch that, or rather, correction
  that_one: it, that, this
  each_one: both, all, every, all of, everything
  unchanged: unchanged, same (return|end|start|arrival|departure), stay the same, as before, unaffected,
    (return|end|start|arrival) (date|) be the same,
    keep the (return|end|start|arrival), same flight (home|back), (return|back|home) as planned
  same_length: (same|keep the) (length|duration|number of), just as long
  reopen: reopen, open ended, no end date, still there, (not|never) (back|home|left|return|come back) yet, no
    return (date|) yet
  upcoming: upcoming, future, planned, booked, scheduled, coming up, forthcoming, next, ahead, lined up
  past: past, previous, earlier, completed, prior, old
  earlier_than: before, prior to, earlier than
  so_far: so far, thus far, to date, year to date, ytd, until now, yet
  open: open, open ended, no (return|end) date, unclosed, without (a|an) (return|end), no return (date|) yet
  current: current, currently, now, right now, rn, (at|in) (the|this) (moment|minute), at the mo, as on date, atm, at present,
    presently, ongoing, still, these days

  day_first: day first, day month, day then month, dd / mm, d / m, dmy, european, uk (format|style|order|dates)
  month_first: month first, month day, month then day, mm / dd, m / d, mdy, (us|usa) (format|style|order|dates)

  # Questions
  wh: who, what, when, where, why, how, which, whose, by when, until when, how (many|much|long|soon), how
    (much|many) (longer|more), what (date|day|time), by (what|which) (date|day), (what|how) about, what if, how come,
    any, anyone, where (be|do) we, at (what|which) point, how close
  who: who, anyone, everyone, whose, how many people,
    which (people|employees|staff|of|person|travelers|engineers|colleagues|consultants|technicians|team members|
    techs|crew|attorneys|lawyers|partners|associates|researchers|faculty|reps|workers|contractors|managers)
  where: where, whereabouts, location, (which|what) (country|state|city|place), locate, everywhere
  when_word: when, by (what|which) (date|day), by when, until when, what time, (what|which) (date|day),
    at (what|which) point, how soon, earliest, soonest
  how_is: how, how close
  how_many: how (many|much), number of, total
  how_long: how long, how (much|many) (longer|more), longest, max, maximum, runway, (latest|last)
    (possible|safe|legal|allowed|permitted), time (left|remaining), latest (date|day), last (day|date), cut off,
    cutoff, earliest, soonest, deadline to leave, leave by, drop dead date, how much time, how far (can|could),
    first (day|date), how late, latest (departure|exit) (date|day), drop - dead date, latest (return|leaving)
    (date|day), hard stop
  show: show, show me, list, pull up, give (me|us), get me, find, search, look up, lookup, display, tell me,
    send me, see, view, check, remind me, share, provide, furnish, let me know, know, wonder, wondering,
    curious, grateful for, bring up, fetch, print, pull, summarise, summarize, try to find, understand, can not
    (remember|recall)
  what_about: (what|how) about, same (question|thing|) for, and for, what of, try, and the rest of
  what_if: what if, suppose, supposing, hypothetical, hypothetically, what happen if, if, assume, lets say,
    simulate, scenario, wonder about, explore, spitball, brainstorm, before (i|we)
    (book|confirm|approve|commit|say|hit|buy|purchase|sign|reply|agree|promise|pay|lock|go ahead), dry run,
    model, modeling, whatif, sanity check, impact, effect, in theory, run the numbers, preview, pretend,
    imagine, play out, for the sake of argument, thought experiment, vibe check,
    do the (math|maths), crunch the numbers, for planning purposes, go / no go, go no go, go
    or no go, before (book|confirm|approve|commit)
  must: must, (have|need|got) to, deadline, locked out, barred
  would: would, will
  did: did, was, were
  doing: doing, we, our, us
  available: free, available, enough, eligible
  many: trips, stays, visits, few, all
  days: day
  over: over, close, near, under, within
  check: check, test, evaluate, assess, verify, validate, make sure, vet
  trips: trips, stays, visits, travel history, travels, travel, itinerary, movements, bookings, history, (on|in)
    the (calendar|diary)
  counting: status, count, day count, tally, numbers, stand, standing, balance, summary, overview, usage,
    (day|room) left, headroom, at risk, in the (red|green|clear), compliant, compliance, dashboard, exposure,
    stats, close to, red flag, day remaining, check on, the latest on, need attention, big picture, totals, risk
    report, days used, danger zone, rundown, alert, warning, amber, keep an eye on, a read on, figures,
    (top|main|biggest) risk, need (my|our) attention, run the numbers (on|for), how close, flash red, run hot,
    worry about, overall picture, lay of the land, midnights
  may_they: can, could, would, able to, allow, may, should, eligible, (have|any) room, room (for|to), enough, afford
  all_right: ok, safe, fine, problem, issue, risk, risky, trouble, concern, alright, all right, good, feasible,
    feasibility, advise, get away with, reason not to, objection, viable, harm, implication, consequence,
    repercussion, advisable, wise, mean for, possible, doable, clear, legal, (that|it|this) work, affect, do to,
    cause, matter, fit, worry, flag, red flag, thoughts, work for, check only, anything (i|we) should know,
    placed, what do you think, (good|bad) idea, permissible, acceptable, hurt, green light, anything stop
  limit: limit, threshold, cap, allowance, overstay, run out, max out, hit, cross, breach, exceed, trigger, go
    over, tip, break, bust, blow, become, compliant, compliance, tax, tax (return|filing), taxable, violate,
    reset, free up, use up, resident, residency, over the line, exhaust, expire, go past, tripped
  status: status, count, day count, tally, numbers, total, stand, standing, balance, summary, overview, usage,
    sit, use, remaining, remain, (day|much|room) left, headroom, exposure, at risk, close to, near, nearing,
    approach, in the red, compliant, compliance, doing, look, lookin, track, dashboard, snapshot, position,
    situation, danger, over, days, day, rack up, accrue, accumulate, clock, figures, check on, worry, flag,
    rundown, the damage, day remaining, the latest on, need attention, big picture, in trouble, burn, stats,
    amber, where (be|do) we, exposed, ytd, year to date, get left, add up to, headline, need (my|our) attention
  forecast: projection, project, forecast, at this rate, on track to, countdown, how long
  latest: last, latest, previous, long since, most recent, most recently, last time, how long (ago|since), how
    long (has it been|be it since), how recently, how many (day|week|month) (ago|since)
  away: away, abroad, overseas, on the road, out of (the|) (country|state|town|office), traveling, out,
    international, internationally, been anywhere, (leave|outside) the country
  why: why, how come, explain, break down, breakdown, show (the|your) (working|work|math|maths),
    (calculate|computed|work out|add up), which days, (what|days) (be|) behind, walk me through, how did you
    get, what 's behind, show me the (working|math|maths)
  rule: rule, law, regulation, policy, definition, how (do|does) (it|that) work, rulebook, test, requirement
  profile: profile, on file, details, know about, roster, facts, info, information, headcount

  # Commands
  help: help, what can (you do|i say|i ask), how do (i use|you work|i start), how does this work, commands,
    instructions, examples, what do you do, who are you, get started, how do i
  never_mind: never mind, nevermind, forget (it|that|about it), (ignore|disregard|discard|withdraw|reject) (that|it|this|),
    (cancel|scratch|scrap|drop) (that|it|this), do not (log|record|save) (that|it|this)
  agree: yes, yep, yeah, yup, y, correct, right, sure, ok, exactly, approve, confirm, look good, lgtm, go ahead, do it
  sign_off: (be|) (that|this) enough (info|information|detail|to go on|for you), do you have enough, be
    (that|this) (all|everything|what) you need, do (that|this) make sense
  undo: undo, (revert|roll back|rollback|reverse) (that|it|this|the|my|last)
  wanted: want, request, ask, need, require, propose, suggest, invite, like, hope, offer, put in for
  erase: erase, erasure, gdpr, forget everything, purge, right to be forgotten, (delete|remove|wipe) (all|everything|) (data|personal data),
    (delete|remove|wipe) everything
  data: data, everything, subject access, dsar
  waiting: waiting, awaiting, pending, unapproved, unreviewed, (need|to) (my|) (approval|approve|review), outstanding, approvals
  export: export, download, csv, spreadsheet, excel, xlsx, dump, pdf, (audit|auditor|evidence) (report|pack|file),
    payroll (report|export|file), (workday|work day) (report|allocation), report for, subject access, dsar
  picture: calendar, chart, graph, plot, timeline, heatmap, picture, visualize, visualise
  digest: digest, subscribe, unsubscribe, (daily|weekly|morning) (summary|update|report|briefing|roundup)
  handled: handled, dealt with, taken care of, acknowledge, snooze, mute, silence, stop (alert|warn|remind|nag)
  role: manager, admin, reviewer, approver, viewer, auditor, read only, access, role
  grant: make, allow, enable, grant, give, add, promote, use, turn on, set, permit, approve, is now
  stop: stop, remove, revoke, disable, disallow, block, turn off, unsubscribe, no more, no longer, not, cancel,
    demote, pause, off, take away
  import: import, upload
  settings: settings, preferences

  # Facts about a person
  newcomer: add, new (hire|employee|person|starter|joiner|colleague|team member|traveler), onboard, create, hire
  roster: roster, to the (team|system|list), as (a|an) (employee|traveler)
  lives: live, based, based (in|at|out of), home (is|base|state|country), reside, resident (of|in), home,
    move (house|home), relocate, relocate to, emigrate, permanently, for good
  workplace: (usually|normally|regularly|typically) work, (usual|normal|regular|main) (workplace|office|work location),
    workplace, commute, (his|her|their) office is
  citizen: citizen, citizenship, national, nationality, passport, naturalized, naturalised
  abode: (keep|own|rent|maintain|have|lease|buy|sell|give up) (a|an|his|her|their|the|no), abode
  dwelling: abode, apartment, flat, house, condo, home, pied a terre, place to live, second home, place
  gave_up: sell, give up, lose, surrender, expire, revoke, no, renounce, (sell|give up) (a|an|his|her|their|the), (have|keep|own) no
  sought: apply, apply for, application, refuse, deny, denied, turn down
  expires: expire, expiry, expiration, valid (until|to|through), run out, good (until|through)
  ties: tie, uk tie
  was_resident: (was|been) (not|never|) (a|) (uk|) (tax|) resident
  joined: (join|start at) (the company|us|the firm|the team), hired, employed (since|from), start date
  leaver: (leave|quit) (the company|us|the firm|the business|the team), resign, quit, leaver, archive, offboard,
    no longer (work|with us|employed), retire, terminated, let go, off the roster, from the roster, last day
    (with|at) (the company|us|the firm|the business)
  rehired: unarchive, rehire, rejoin, reinstate
  complete: complete (from|since|back to|as of|as from), (history|record) go back to
  slack: slack, slack (id|account|handle|user), link
  employee_id: (employee|staff|payroll|personnel) (id|number|no), id
  rename: rename, (change|correct) (his|her|their|) name, name (is now|should be), now goes by
  goal: opt (in|into), aim for, track (for|against), claim

# These are cues too. Each also has the cue `rule_name`, `option` or `permit`.
rule_name:
  schengen: schengen, schengen (area|zone), 90 / 180, 90 180
  us-spt: spt, substantial presence, substantial presence test
  us-esta: esta, visa waiver, vwp
  gb-srt: srt, statutory residence, statutory residence test
  gb-visit: (standard|) visitor (limit|rule|visa limit)
  us-feie: feie, foreign earned income, foreign earned income exclusion, physical presence test
  withholding: withholding, withhold, work day, workday, working day
  residence: residence, residency, tax (residence|residency|resident), statutory residency
  treaty: treaty
option:
  payroll: payroll, payroll (report|export|file), (workday|work day) (report|allocation)
  report: pdf, (audit|auditor|evidence) (report|pack|file), report for, report
  everything: everything, subject access, dsar, data
  people: roster
  abroad: abroad, overseas, international, internationally, (out of|leave|outside) the country
  spreadsheet: spreadsheet, excel, xlsx
  chart: chart, graph, plot
  daily: daily, weekdays, (every|each) (day|morning|weekday), (daily|morning) (summary|update|report|briefing|roundup)
  manager: manager, admin, approver
  reviewer: reviewer, viewer, auditor, read only
permit:
  permanent: green card, greencard, permanent (resident|residence|residency), settled status, ilr,
    indefinite leave, indefinite leave to remain
  residence: (residence|residency|resident) (permit|card|visa), long stay visa, blue card, d visa,
    (digital nomad|nomad|golden) visa, titre de sejour, carte de sejour
  work: work (permit|visa|pass|authorization), employment (pass|visa), skilled worker (visa|), (h-1b|h1b|h1 b|l-1|l1|l-1a|l-1b|o-1|o1|e-2|e-3|tn) (visa|status|)
  study: student visa, study permit, (f-1|f1|j-1|j1|m-1|q-1) (visa|status|)
  visit: (visitor|tourist|business|short stay) visa, (b-1|b1|b-2|b2) (visa|)
  admission: i-94, i94, admitted

# The country that a permit's name implies.
permit_places:
  US: green card, greencard, h-1b, h1b, h1-b, l-1, l1, o-1, o1, e-2, e-3, tn, f-1, f1, j-1, j1, m-1, q-1,
    b-1, b1, b-2, b2, i-94, i94
  GB: settled status, ilr, indefinite leave, skilled worker
