# Given once all names are known, table by table, each as a further cue. A key names the tags judged.
marks:
  engagement|=thing|=gig: |
    trip  possessive place _+engagement helper* move to|for article* range  # Tom's Rome [job] has moved to 3-7 May
    trip  possessive|article place _+!engagement                 # Tom's Rome [thing]

  noun_too|trip+base_form|present_form: |
    no       ..trip place _+noun_too+!trip on|article* day       # Tom's stay in Rome [ends] on 3 May
    no       person place _+amend to                             # Tom Rome [change] to 3 May
    no       person place _+finish|arrive day                           # Tom Rome [end] 3 May
    as_noun  possessive|owner|article open|upcoming|past|current _  # Tom's open [stay]
    as_noun  noun|article|owner|possessive|place|when|length _   # the [audit] in Rome

  =just|=only: |
    no        _ & @range|length|until|since|from|arrive|leave|home|amend|oops
    day_trip  _ for day                                          # Tom is going to Rome [just] for Tuesday
    day_trip  edge _ on* day edge|sentence_end                   # [just] Tuesday
    day_trip  edge on* day+!range _+=only edge|mark            # 3 May [only]
    day_trip  place on|for day _+=only edge|mark                 # Tom is going to Rome on 3 May [only]

  be|have|do|travel: |
    no           ..day bracket _+=was article|on* when           # Rome 3-7 May ([was] 10-14 May)
    travel_verb  _+be+!travel filler|not|over* in|on|away|same_place|when|to|from|place+!verb  # Tom [was] in Rome
    travel_verb  _+have|do+!travel article|filler|place|length* trip  # Tom [has] a Rome trip
    travel_verb  _+do+!travel length in                          # Tom [did] 3 days in Rome
    travel_verb  _+do owner plain* place trip|=run                # Tom [does] his usual Rome trip
    travel_verb  _+have|do+!travel article plain* overnight      # Tom [did] an overnight in Rome
    travel_verb  _+have article plain|thing trip in|to           # Tom [has] a client visit in Rome
    travel_verb  _+do|have article place site                    # Tom [did] the Rome training
    travel_verb  _+have article|noun* in place & _ ..errand/in  # Tom [has] a meeting in Rome
    travel_verb  _+have article site noun* in place on* day      # Tom [has] a site walk in Rome on Friday
    travel_verb  _+have|do+!travel place                         # Tom [did] Rome
    no           _+!travel
    no           _+leave|finish article|owner place* plain|department|thing|noun_too+!site+!trip  # Tom [left] the Rome channel
    travel_verb  _+needs_place+!as_noun ..place/mark             # Tom [entered] Italy
    travel_verb  _+send people                                   # we are [sending] Tom
    travel_verb  be|got _+send                                   # Tom is [posted] to Rome
    no           _+needs_place|send                              # Tom [sent] the samples
    travel_verb  _+!as_noun                                      # Tom [flew] to Rome

  verb|amend|unreal: |
    denied  _+unreal                                             # Tom [almost] went
    denied  ..not|unreal/!helper _                               # Tom did not [go]
    denied  _+be filler* not                                     # Tom [is] not in Rome
    denied  from _+go+ing_form                                   # we stopped Tom from [flying]

  verb|amend: |
    no             _+as_noun
    no             =it helper* _ filler* person|when|place       # it [was] Rome
    other_subject  =it helper* _+be                              # it [is] snowing in Rome
    other_subject  edge|mark|but article noun+!trip for|to|from person helper* _  # the parts for Tom [reached] Rome
    other_subject  article place as_noun+noun_too+!trip helper* _  # the Rome lead [is] away
    other_subject  noun|possessive|owner bystander helper* _     # Tom's visa interview [is] in Rome
    other_subject  but article* =everyone|=others|=team|=rest helper* _  # Tom is here while everyone [is] in Rome
    other_subject  for|wanted someone to _                       # Tom is looking for someone to [go] to Rome
    no             possessive =routing|=route|=schedule|=plan _  # Tom's routing [is] FRA-ORD
    no             trip helper* _
    no             !noun helper* _
    no             have article noun _+trip                      # Tom has a client [visit] in Rome
    other_subject  person possessive noun+!site _+base_form|ing_form  # Tom's boxes [arrive] in Rome
    other_subject  thing _+base_form|ing_form                    # the shipment [arriving] in Rome
    no             noun to|filler* _+base_form|ing_form          # a chance to [go]
    no             from|in|with|for|person|=of noun|place|nationality|article|owner* helper* _  # Tom from sales [was] in Rome
    no             person and noun|article|owner|number* helper* _  # Tom and his wife [were] in Rome
    other_subject  noun helper* _                                # the shipment [arrives] in Rome

  trip|stretch|feast: |
    about_a_trip  possessive place* _+trip+!=entry noun+base_form+!adverb+!name be|have|got|amend  # Tom's Rome [trip] report was moved
    about_a_trip  amend article noun for|on person possessive place* _+trip  # move the debrief for Tom's [trip]
    about_a_trip  cancel article !trip|home|arrive|leave|when|length|days|log|cancel|future|=one for|on|=about person possessive place* _+trip  # delete the note on Tom's [trip]
    about_a_trip  possessive place* _+trip have =a|=an noun|as_noun+!trip on|in  # Tom's [trip] has a strike on Friday
    of_a_season  trip latest|=next|=this _+!trip                 # Tom's stay last [summer]
    dated        _+trip period|in* be|booked|colon|comma|arrow|from|for|filler* range  # Tom's Rome [trip] is 3-7 May

  people: |
    acting  _ filler* verb+!ing_form                             # [Tom] flew

  # The verb of its clause, and not one that needs them to be there.
  plain|status|open+!name+!hands_on+!adverb: |
    no          _+affirming|=due|=expected|=ooo|=doing|=clocked|=meeting
    other_verb  somebody+!owner modal|future|filler|adverb* _ article|owner|plain|thing|for  # Tom [sponsors] a booth in Rome
    other_verb  somebody helper* _+ing_form|past_form           # Tom is [organizing] the offsite in Rome

  ing_form+!verb+!trip+!hands_on+!bystander+!name: |
    other_verb  somebody be filler* _ in                         # Tom is [hiring] in Rome

  # To take a work trip for a holiday would lose its work days.
  personal: |
    no        not article|for|on* _                              # Rome 3-7 May, not a [holiday]
    no        _+feast                                            # in Rome over the [bank holiday]
    no        _ noun|name|unknown+!trip+!adverb+!=reasons|=time|=leave|=matter|=matters  # at the [Holiday] Inn
    no        ing_form+!travel article _+=wedding                # shooting a [wedding]
    no        bystander someone|person possessive _              # covering for Ann's [vacation]
    no        =before|=after|=non tight|owner|article* _         # in Rome before his [holiday]
    no        _ =cover
    no        that_one modal _+not                               # any reason that will [not] work
    no        =covering|=cover|from _                            # Tom is covering [PTO] in Rome
    own_time  !..place _ ..place/but|and|acting                  # Tom is on [holiday] in Rome
    own_time  log article _ trip                                 # log a [personal] trip for Tom and Ann
    own_time  and|then|comma on|for* article* _ in|to place      # Rome 3-7 May, then on [holiday] in Oslo 7-9 May
    in_part   then _                                             # Rome 3-7 May, then [PTO]
    own_time  place|day|length to|personal* _ !=after|=before|=at  # Tom's Rome [holiday]
    own_time  place|day|length to plain _+thing                  # Tom is in Rome to see [family]
    own_time  place|day|length pause* on|for|=at article|owner|noun|stretch|possessive* _  # Tom is in Rome on [holiday]
    own_time  with owner thing on _                              # Tom is in Rome with his family on [holiday]
    own_time  =as =a* _                                          # log it as [PTO]
    own_time  edge|mark =a|=just|=all|=family|=taking|on|for|adverb* _ trip|personal|=time* mark|edge  # Rome 3-7 May, [holiday]
    own_time  trip|that_one|=one future* be article|filler|for* _  # it is a [holiday]
    own_time  people|and|but helper* _+not                       # he will [not] be working
    own_time  people be|future|adverb|=taking|=takes|=took|=a|on|personal* _ !=after|=after_that|=before|in|from|until|personal  # Tom is on [holiday] next week
    no        personal _
    in_part   _                                                  # Rome 3-14 May, second week is [PTO]

  # Whose words are passed on, so that "I" is not the sender.
  person+!stranger+!possessive: |
    no       _ & !@=i|=my|=me
    speaker  edge _ say* colon please|comma* =i|=my              # [Tom] wrote: I am in Rome
    speaker  from|=email_from|=note_from|=message_from _ colon|dash  # email from [Tom]: I am in Rome
    speaker  that_one from _ line_end|colon                      # got this from [Tom]: I am in Rome
    speaker  edge _ bracket* time bracket* line_end|=i           # [Tom] 10:42 AM I am in Rome
    speaker  _ possessive =email|=message|=note|=reply|=text colon  # [Tom]'s email: I am in Rome
    speaker  !..place|trip _ say|=replied|=responded|=sent|=sent_me|=texted|=messaged =me|that_one* colon ..=i|=my|line_end/place|when  # [Tom] replied: I am in Rome
    speaker  edge closing comma _ line_end|edge|dash             # I am in Rome. Regards, [Tom]
    speaker  edge from colon _ ..sentence_end/verb                # From: [Tom]. I am in Rome
    speaker  edge please|comma|dash* =this|=i be _ mark|and|from  # hi, this is [Tom]. I am in Rome
    speaker  edge please|comma|dash* that_one|=its|be* _ =here|ing_form* sentence_end & that_one|=its|be _ & !@oops  # it's [Tom]. I am in Rome
    speaker  edge please|comma|dash* that_one|=its|be* _ =here|ing_form|from|noun|department|comma|dash* =i & =its|be _  # it's [Tom] from sales, I am in Rome
    speaker  greeting comma* =it be _ mark|from                  # hi, it's [Tom], so I am in Rome
    speaker  edge please|comma|dash* =my =name be _              # my name is [Tom] and I am in Rome
    speaker  edge please|comma|dash* _ =here mark|=i             # [Tom] here - I am in Rome
    speaker  edge _ edge & @closing

  name|stranger|unknown: |
    no       _ & !@=i|=my
    speaker  edge _ say colon please|comma* =i|=my               # [Gregory] wrote: I am in Rome
    speaker  edge from|=email_from|=note_from|=message_from _ colon  # from [Zebedee]: I am in Rome
    speaker  edge from colon _ ..sentence_end/verb                # From: [Zebedee]. I am in Rome
    speaker  edge please|comma|dash* =this|=i be _+capital mark|and|from  # hi, this is [Zebedee]. I am in Rome
    speaker  edge please|comma|dash* _ =here mark                # [Gregory] here - I am in Rome

  # The sender travels, though others are named.
  =i|=me|=myself|=my: |
    no        _ & !@person
    goes_too  _+=i|=me|=myself and|comma person+!speaker         # [me] and Tom
    goes_too  person+!speaker be* and _+=i|=me|=myself           # Tom and [I]
    no        ..place to verb|plain with _                       # Tom is in Rome to work with [me]
    no        ..say|plain|thing|trip/travel_verb|place|when|mark with _  # Tom confirmed it with [me]
    goes_too  _+=i be filler* =there* with person                # [I] was with Tom in Rome
    goes_too  ..person with|=join|=joins|=joining _+=me          # Tom is coming with [me]
    no        _+=i have* booked !in|to|for|on                    # Tom is in Rome, [I] booked it
    goes_too  edge|mark|and _+=me|=myself ditto|colon|dash       # Tom is going, [me] too
    goes_too  =as be _+=i                                        # Tom is in Rome, as am [I]
    goes_too  =so be|do _+=i                                     # Tom went and so did [I]
    goes_too  _+=my place trip                                   # Tom is in Rome and [my] Oslo trip is in May
    goes_too  _+=i be|have|do|modal|future|filler|to* go|arrive|leave|stay|booked|in|same_place|=got_back+!site|log  # Tom is in Rome and [I] fly to Oslo

  # Not whoever reports the trip, is visited on it, or owns something that is mentioned.
  person: |
    no         _+speaker
    greeted    greeting _ comma|dash|colon* sentence_end & @=i|=my  # hi [Ann]! I am in Rome
    greeted    greeting _ comma|dash|colon ..=i|=my/place|when   # hi [Ann], just to say I am in Rome
    no         greeting|=sorry _ comma|dash|colon people|article  # hi [Ann], Tom went to Rome
    no         bystander|please comma|dash* comma|dash _ filler* edge|line_end|full_stop  # regards, [Ann]
    no         edge please* _ comma people+!=i filler* =is|=was|=has|='s  # [Ann], Tom is in Rome
    host       ..traveller|=me/mark|amend|place|when on|to|joins _ possessive place|period* =trip|=visit & !..amend _  # add Ann to [Tom]'s Rome trip
    host       same_dates =as _                                  # Ann is in Rome on the same dates as [Tom]
    no         person+!traveller and _+!acting                   # to meet Tom and [Ann]
    traveller  _ say person pronoun+acting                       # [Tom] told Ann he was in Rome
    traveller  say+!bystander _ to|in|for                        # they want [Tom] in Rome
    traveller  say _ to stay|motion                              # we asked [Tom] to stay until Friday
    traveller  say _ possessive place* trip                      # approved [Tom]'s Rome trip
    no         _ =forgot to !..place & @range                     # Tom was in Rome, [Ann] forgot to log it
    no         old|=unlike _                                     # Tom, not [Ann]
    no         _ be|have|future* send|booked person              # [Ann] is sending Tom
    no         but _ be|do|modal not edge|full_stop              # Tom is going, but [Ann] is not
    no         bystander|say _+!acting                           # Tom went to meet [Ann]
    no         ..place calls_on+ing_form _+!acting               # Tom is in Rome visiting [Ann]
    no         people helper* stay _+!acting                     # Tom is visiting [Ann]
    no         =cleared|=agreed that_one with _                  # Tom is in Rome, I cleared it with [Ann]
    no         ..plain|say|show+past_form/place|when|mark|verb with _  # Tom is in Rome, as discussed with [Ann]
    no         ..place to =work|=meet with _                     # Tom is in Rome to work with [Ann]
    no         ..place ..=staying|=stayed|=up/place|when with _  # Tom is in Rome, staying with [Ann]
    no         comma|dash =fyi _ edge|sentence_end               # Rome is closed on 3 May, FYI [Ann]
    no         with owner kin _                                  # Tom is in Rome with his wife [Ann]
    no         opener =contact _                                 # Tom is in Rome, contact [Ann] meanwhile
    no         edge =manager|=approver colon _
    no         article noun =of _ possessive                     # a friend of [Tom]'s is in Rome
    no         article noun|worker bystander+ing_form _          # the person replacing [Tom] is in Rome
    traveller  _ possessive =family trip                         # [Tom]'s family holiday in Rome
    no         _ possessive place|when|nationality|upcoming|past|latest|site* thing  # [Tom]'s laptop
    no         _ possessive worker|newcomer !trip                         # [Tom]'s colleague is in Rome
    no         for|in|to|with _ possessive place|site* plain     # for [Ann]'s birthday
    no         =i be|future|stay|go* =at|=to _ possessive        # I am at [Ann]'s plant in Rome
    no         person ..from|on|in|=of/verb|mark _ possessive place* department|site|worker  # Tom from [Ann]'s group is in Rome
    no         ..day on _ possessive site|department             # Tom was in Rome 3-7 May on [Ann]'s project
    traveller  _ filler* say ..pronoun/person                    # [Tom] says he was in Rome
    traveller  _ wanted length|article|place ..day/mark & !@pronoun  # [Tom] wants 3 weeks in Rome from 3 May
    traveller  _ wanted =the =same                               # [Ann] wants the same
    traveller  _ say for|to|in                                   # [Tom] confirmed for Rome
    no         _ filler* say+!future|booked                      # [Ann] says Tom was in Rome
    traveller  _

  place: |
    mention      _ consulate|=shift|=close|=visa                 # Tom is at the [US] embassy
    waypoint     waypoint and _ !when                            # via Doha and [Dubai]
    destination  stopover small* _ for|from* length|range       # stopped over in [Doha] for 2 nights
    waypoint     go =over small* _                               # flew over [Italy]
    waypoint     ..place ..range comma go+ing_form =into _+caps mark|edge  # Rome 3-7 May, flying into [FCO]
    waypoint     mark layover _                                  # to Rome (stopover [Doha])
    waypoint     via|=through small* _                           # via [Doha]
    waypoint     _+!?located be|filler|article|length* layover   # [Doha] was only a layover
    ruled_out    old small* _                                    # Rome, not [Milan]
    ruled_out    =after|=before owner|=the _ =trip|=visit ..day  # after his [Rome] trip, so 3-7 May
    mention      ..place range comma* =after|=before owner|=the _ =trip edge|mark  # Oslo 3-7 May, after his [Rome] trip
    mention      in|to place =after|=before _ comma              # Tom is in Oslo before [Rome], 3-7 May
    mention      ..place range =after _ edge|sentence_end        # Tom is in Oslo 3-7 May after [Rome]
    mention      edge =after|=before _ comma* people ..place ..day  # after [Rome], Tom is in Oslo 3-7 May
    mention      =hosting|=hosts|=hosted owner _ worker                                  # hosting our [Rome] colleagues
    mention      verb+!calls_on article|owner _ plain|thing|team+!site|trip  # hosting the [Rome] client
    mention      =who be adverb* lives|in _                            # Tom, who is based in [Rome]
    mention      ..lives/!in _ and|but be|future* go|stay ..place  # Tom lives in [Rome] and is going to Oslo
    origin       leave kind_of_place|=airport be|colon _         # departure city: [Rome]
    destination  =pulled_out|=dropped_out|=backed_out =of _  # Tom pulled out of [Rome]
    destination  shorten _ =short                                # Tom is cutting [Rome] short
    mention      person =( lives|in|from small* _ =)             # Tom (based in [Rome]) is here
    mention      person =( _ =) verb                             # Tom ([UK]) is here
    destination  from _ =( range =)                              # went from [Rome] (3-5 May) to Oslo
    origin       from|leave|finish+!stay small|colon* _          # left [Rome]
    origin       edge|mark day+!range comma|colon* _ dash place    # 3 May [Rome] - Oslo
    origin       code _ dash place                               # LH 1114 [Rome] - Oslo
    waypoint     place arrow|dash|slash _+caps arrow|dash|slash place  # IAD > [FRA] > WAW
    destination  place arrow|dash _ arrow|tight place            # Rome -> [Milan] -> Turin
    origin       !in|to|stay|arrive small* _ arrow|=to|tight place    # [Rome] -> Milan
    origin       !in|to|stay|arrive small* _+caps dash|slash place    # [JFK] - LHR
    destination  _ =over article* feast|when|personal                     # visited [Rome] over Easter
    destination  in|to _ status|limit|rule|rule_name|possessive  # in [Italy]'s north
    mention      ..place on|for|=under _+rule_name               # where does Rome leave Tom on [Schengen]
    mention      _ status|limit|rule|rule_name|possessive        # Tom's [UK] days
    mention      article _ thing possessive                      # at the [Rome] client's plant
    mention      article _ =lead|=head|=host be|have             # while the [Rome] lead is away
    mention      !in small* _ department                         # joins the [Rome] team
    mention      =at|verb _ plain|department+capital+!caps ..in|to|when  # at [Texas] Roadhouse on 3 May
    mention      =at article _ trip|site in place                # at the [Paris] hotel in Las Vegas
    mention      ..place =during owner|article _ trip            # Oslo 3-4 May during his [Rome] trip
    mention      =project _                                      # Project [Phoenix]
    mention      verb|bystander small* _ remote                                 # joining the [Tokyo] call
    destination  for =the _ when|mark|edge|from|on|until|for|=between  # leaves for the [Netherlands] on 3 May
    mention      for article|owner _ !trip                       # for the [Rome] launch
    destination  _+?located                                      # in [Rome]
    destination  _ site trip                                     # a [Rome] site visit
    mention      _ noun|remote+!trip+!adverb                     # the [Rome] proposal
    mention      in article* plain|=loop with|on _               # Tom is in touch with [Rome]
    mention      in plain =of _                                  # Tom is in charge of [Rome]
    destination  _ comma* range                                  # with [Rome] 3-7 May
    mention      place range =after|=before _ question_mark      # can Tom do Oslo 3-7 May after [Rome]?
    mention      with|=of|=about|=re|=by|=than small* _ !trip    # a talk about [Rome]
    destination  _

  # The nearest anchor before a place is what says, or fails to say, that someone was there.
  reporting|people: |
    no      with|bystander _+people
    no      function|verb _+owner
    anchor  _

  destination|origin|waypoint: |
    no            _+waypoint !dash|slash|arrow
    no_travel     ..virtually/comma|but|person _
    no_travel     _ ..virtually/comma|but|person                 # Tom attends the [Rome] summit virtually
    no_travel     calls_on|do|hands_on article* _ site* =remotely  # Tom audits the [Rome] plant remotely
    no_travel     _ ..=(/person|comma =zoom|=video|=teams =)        # Tom has a meeting in [Rome] (Zoom)
    no_travel     ..reporting+other_subject/anchor _             # the crate arrives in [Rome]
    unproven      =we have article noun* in _                    # we have an offsite in [Rome]
    unproven      possessive trip =insurance|=policy for|to _    # Tom's travel insurance for [Italy]
    unproven      have article log|plain* =crew|=deadline in _   # Tom has a filing deadline in [Rome]
    no_travel     other_subject+calls_on =him|=her in _          # Tom's parents are visiting him in [Rome]
    unproven      possessive site in _ site+present_form         # Tom's project in [Rome] goes live on 3 May
    proven        go number|plain =hours to _                    # Tom drove 6 hours to [Rome]
    proven        stay number|plain =hours in _                  # Tom spent 48 hours in [Rome]
    proven        booked on name|capital|code|number* to _       # Tom is booked on Aer Lingus to [Rome]
    proven        person helper* =took|=takes|=taking article|owner|number noun to _  # Tom took the family to [Rome]
    proven        people plain+past_form number hours in _       # Tom billed 38 hours in [Rome]
    no_travel     !person|pronoun be send+past_form to _ & ..possessive _  # Tom's W-2 was sent to [Rome]
    no_travel     when be article|plain* =holiday in _  # Friday is a holiday in [Italy]
    no_travel     =there be article as_noun|plain+!trip in _ on* day+!range  # there is a strike in [Rome] on Monday
    no_travel     edge =holiday in article* _ on* day+!range     # holiday in [Italy] on Monday
    unproven      be sought+past_form go _                       # Tom was denied boarding for [Rome]
    no_travel     ..remote/anchor _                              # Tom is on a call in [Rome]
    no_travel     ..send+!as_noun/anchor _ & ..thing/anchor _  # we sent Tom's laptop to [Rome]
    proven        send =her to _                                 # we are sending her to [Rome]
    unproven      send someone|owner|article|spelt noun|as_noun* to _    # Tom is sending his deputy to [Rome]
    unproven      booked article* team|worker|thing possessive trip to|in _  # Tom is booking the crew's flights to [Rome]
    unproven      booked+!trip =rooms|=hotels|=flights in|to _ ..for article plain|team  # Tom booked rooms in [Rome] for the cast
    unproven      person be send spelt|number plain to _        # Tom is sending two hands to [Rome]
    unproven      possessive site open|=closed|=opens|=closes in _  # Tom's store opened in [Rome]
    unproven      possessive trip to _ on* day be filler* =full  # Tom's flight to [Rome] on 3 May is full
    unproven      go article thing|worker to _ & !..=drove|=driving _  # Tom is flying the client to [Rome]
    unproven      ..booked/anchor _ & ..plain|thing/anchor _ & !..trip/anchor _  # Tom booked a table in [Rome]
    proven        be =due_in|=due_at _                           # Tom is due in [Rome]
    if_for_days   person helper* ..booked+base_form+!trip/anchor _  # tell Tom to book [Rome]
    if_for_days   person helper* booked+!trip article _          # Tom booked the [Rome] room
    unproven      ..reporting+denied/anchor _                    # Tom has not left for [Rome]
    unproven      =no !edge to travel_verb to|in _               # Tom has no reason to go to [Rome]
    unproven      be sought+past_form trip|arrive to _           # Tom was denied entry to [Italy]
    unproven      ..sought+past_form/people|mark|and|but _       # Tom applied for leave to go to [Rome]
    unproven      be plain|limit+past_form for article* _         # Tom was nominated for [Rome]
    unproven      people helper* plain|what_about+!adverb|=decided|=managed|=agreed to* ..reporting+base_form|ing_form+!as_noun/anchor _  # Tom failed to travel to [Rome]
    unproven      =took|=takes|=taking =over _                   # Tom took over [Rome] on 3 May
    unproven      in|=as plain for _                             # Tom is in line for [Rome]
    unproven      be past_form+!travel =off|from article* _      # Tom was pulled off [Rome]
    unproven      person log+past_form in _                      # Tom filed in [Delaware]
    unproven      stay on _                                      # Tom is working on [Italy]
    unproven      =presenting|=presents|=presented to article* _  # Tom is presenting to [Rome]
    unproven      person helper* plain|grant|=off|=out|=missed+!adverb|name|log =the|owner _ trip  # Tom ducked the [Rome] trip
    unproven      person possessive ..trip/mark in _ be whole|plain+!settled+!adverb day  # Tom's hotel in [Rome] is full 3-7 May
    unproven      trip to|in _ for article thing & ..plain+ing_form/anchor+!trip _  # Tom is arranging flights to [Rome] for the auditors
    unproven      article plain for _ trip                       # Tom has a quote for [Rome] flights
    unproven      _ trip wanted|sought|=proposal|=quote|=budget  # Tom's [Rome] trip request
    unproven      trip wanted|sought for|to _                    # Tom's trip request for [Rome]
    unproven      ..not|=failed/people|mark|but|and|when|place _  # Tom is not allowed to go to [Rome]
    unproven      =no _ & @person                                # Tom: no [Rome] 3-7 May
    unproven      =no trip in|to _ !but                           # no hotels in [Rome] for Tom
    unproven      available for _                                # Tom is available for [Rome]
    unproven      bystander _                                    # Tom is speaking to [Rome]
    unproven      =approved to stay in _                         # Tom is approved to work in [Italy]
    unproven      available|all_right to ..reporting/anchor _   # Tom is free to go to [Rome]
    if_for_days   needs_place+!arrive|calls_on article _ site    # Tom leads the [Rome] rollout
    proven        people be plain+ing_form to _ ..day ..back     # Tom is bouncing to [Rome] on Monday, back Friday
    unproven      plain|say|wanted+!future|booked to _ & ..be/anchor _  # Tom was invited to [Rome]
    unproven      ..stay/anchor plain|thing|future for _         # Tom is presenting the plan for [Italy]
    unproven      leave article noun for _                       # Tom left a message for [Rome]
    if_for_days   in|to|stay article _ plain|department|thing|=room+!capital+!site  # Tom is in the [Rome] channel
    unproven      person possessive _ worker|team|thing          # Tom's [Rome] colleagues are here
    if_for_days   person other_verb+past_form in _               # Tom raced in [Rome]
    unproven      person helper* other_verb+!settled+!undertaking article|owner* trip to _  # Tom is skipping the trip to [Rome]
    unproven      ..other_verb/travel_verb|mark|people _ & !..trip/anchor _  # Tom sponsors a booth in [Rome]
    unproven      person helper* send owner ..plain/anchor _     # Tom put his hand up for [Rome]
    proven        ..reporting/anchor _                           # Tom flew to [Rome]
    unproven      person helper* =confirmed _                    # Tom has confirmed [Rome]
    no_travel     ..say/anchor _ & ..anchor _                    # Tom wrote about life in [Rome]
    unproven      ..plain/anchor in _ for range & !..reporting _  # Tom recommends the Ritz in [Rome] for 3-5 May
    no_travel     person ..possessive/anchor _ & ..plain|thing|rule_name|permit/anchor _  # Tom's visa for [China]
    no_travel     ..owner/anchor _ & ..plain|thing/anchor _      # his visa for [China]
    unproven      ..=we/anchor _                                 # we launch in [Rome]
    unproven      ..not/anchor _ & ..anchor _
    proven        wanted ..anchor _ ..booked+past_form+!denied   # we need Tom in [Rome], it is booked
    proven        =approved person possessive _ trip             # Ann approved Tom's [Rome] trip
    unproven      wanted ..anchor _                              # they want Tom in [Rome]
    unproven      !edge|mark|please plain|say|bystander+!name ..anchor _  # we really rate Tom in [Rome]
    unproven      be wanted+past_form _                          # Tom was offered [Rome]
    proven        ..anchor _ site* trip                          # Tom's [Rome] trip
    proven        ..anchor _ & !..plain|thing|modal/anchor _     # Tom - [Rome] - 3 May
    proven        anchor mark name+capital _                     # Tom, Marriott [Rome], 3 May
    proven        people helper* =met|=meeting|=saw|=gave article|owner|person|possessive* noun|say* in _  # Tom met a client in [Rome]
    if_for_days   person have article site+!premises in _ & !@but|hearsay|remote|virtually|not  # Tom has a workshop in [Rome]
    if_for_days   edge team|plain* site in _ comma|from* range colon person comma|and|slash|sentence_end|edge  # offsite in [Rome] 3-7 May: Tom and Ann
    unproven      person have article thing in _                 # Tom has a client in [Rome]
    if_for_days   ..anchor in article|owner* _                   # Tom ran a course in [Rome]
    if_for_days   ..place ..range then _                         # Tom races in Oslo 1-2 May, then [Rome]
    if_for_days   ..anchor mark|when _                           # Tom, client demo, [Rome]
    no_travel     ..anchor _ & ..thing/anchor _                  # Tom posted samples to [Rome]
    unproven      ..anchor _
    no_travel     _ be filler* plain                             # [Rome] is lovely
    no_travel     ..thing/mark _ & ..verb/mark _
    unproven      ..thing/mark _
    unproven      ..plain/mark _ & ..verb/mark _
    proven        _                                              # [Rome], 3 May, Tom
