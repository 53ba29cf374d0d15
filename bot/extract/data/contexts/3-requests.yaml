# Further marks, given after those of 2-trips.yaml: what is being changed, doubted or asked.
marks:
  # Elsewhere it is said of a colleague who is stood in for, or of a part.
  =replace: |
    loose   opener _ person with|=by person & @when|length       # [replace] Tom with Ann in Rome from 3 May
    old     person helper* _ person on|for article place* trip   # Ann will [replace] Tom on the Rome trip
    change  opener _ person with|=by person                      # [replace] Tom with Ann
    change  opener _ place with|=by place                        # [replace] Rome with Oslo

  # It speaks of changing a trip.
  amend|=update|=replace|=set: |
    amending  _+=replace person possessive ..trip/mark           # [replace] Tom's trip with Oslo
    amending  _+=replace+change
    no        _+=replace
    amending  person place _+=update to day                      # Tom Rome [update] to 3-7 May
    amending  _+=update person possessive ..trip/mark            # [update] Tom's trip
    amending  opener _+=set person possessive place* trip to     # [set] Tom's trip to 5 nights
    no        _+=update|=set
    no        ..range mark|and|but person _+=stays_on|=stayed_on until & ..person ..and ..range _  # Tom and Ann go 3-5 May, Ann [stays on] until the 7th
    no        people|comma|edge _+=should_be =there for|=about* length  # he [should be] there for two weeks
    no        people|comma _+=should_be back|in|motion           # I [should be] back by 3 May
    amending  _+!extend colon|dash                               # small [fix]: Tom left on 3 May
    no        !..trip _+=forwarding|=forwarded                   # [forwarding] from the client
    upheld    _+denied                                           # do not [move] Tom's trip
    upheld    =no =one helper* _                                 # nobody [cancelled] Tom's trip
    upheld    =no _                                              # no [change] to Tom's trip
    no        number|plain|=after _+past_form =flight|=flights|=train|=trains  # after two [cancelled] flights
    no        plain _+base_form mark|edge                        # for a coil [swap]
    amending  would _+ing_form                                   # would [extending] Tom matter
    amending  ..trip be article _+cancel|=mistake|=error         # Tom's trip was a [duplicate]
    amending  =a _+=mistake|=error|=typo on|with person          # I made a [mistake] on Tom's trip
    amending  for|in =the _+=wrong & @trip                       # Tom's trip is in the [wrong] month
    amending  =the _+=new_dates for                              # the [new dates] for Tom's trip
    no        article+!that_one _ !to|trip|in                    # sorry for the [delay]
    no        =the =house|=hotel|=flight _+=should_be & !@person
    no        _+as_noun+noun_too
    no        =can _ ..=if                                       # we can [extend] it if needed
    no        be plain to _                                      # the client is threatening to [cancel]
    no        ..maybe+!=could/!helper _                          # Tom might [extend]
    amending  motion|place _+=early                              # Tom left [early]
    no        _+=early|=another|=extra
    no        _ article place plain|thing                        # Tom [extended] the Rome lease
    no        _+!past_form noun+!trip                            # to [fix] servers
    amending  _ =the =middle trip|=one                           # [remove] the middle one
    no        _ article|owner|number noun+!trip                  # they [moved] the workshop
    no        _+=push|=put people over                           # would it [push] Tom over
    no        people helper* _+cancel in|to                      # Tom [dropped] into Rome
    amending  _ person possessive place* trip                    # the client [moved] Tom's trip
    no        ..thing/verb|trip|mark|people _+move+past_form     # Tom's meeting in Rome [moved]
    no        _ ..with/person person & !@trip|place              # [move] the 3pm with Tom
    amending  _ person|pronoun|that_one                          # the client [cancelled] Tom's trip
    amending  _ article|owner* trip|place                        # the client [cancelled] the trip
    amending  _+!other_subject                                   # Tom's trip [moved]

  =relocated|=relocated_to: |
    relocating  trip helper* _                                   # Tom's trip was [relocated to] Oslo

  cancel|=off|=out|=gone|=pulled|=no|=no_more: |
    calling_off  edge _+=no_more place trip                      # [no more] Rome trip for Tom
    no           =dates be filler* _+=off                        # check Tom's trip, the dates are [off]
    calling_off  trip be _+=gone                                 # Tom's trip is [gone]
    calling_off  =trip|=visit details* range* helper* _+=pulled sentence_end|edge  # Tom's trip got [pulled]
    calling_off  _+cancel+amending+!denied                       # [cancel] Tom's trip
    calling_off  be filler* _+=off mark|edge|filler|for & @trip|place  # Tom's trip is [off]
    calling_off  ..=take trip _+=out mark|edge                   # take Tom's trip [out]
    calling_off  ..=take trip _+=off mark|edge                   # take Tom's trip [off]
    calling_off  ..=take trip _+=off =the =books|=calendar|=schedule  # take Tom's trip [off] the books
    calling_off  trip =is _+=off =the =books|=calendar|=schedule full_stop* edge  # Tom's trip is [off] the books
    calling_off  =take person _+=off =the place* trip            # take Tom [off] the Rome trip
    calling_off  opener =take person _+=off place* edge|mark     # take Tom [off]
    calling_off  edge person place _+=off edge                   # Tom Rome [off]
    calling_off  =so _+=no place trip                            # it fell flat, so [no] Rome trip

  =first|=second|=third|=fourth|=last|=middle|ordinal: |
    nth  _ place* trip|=one                                      # cancel the [second] leg

  # What is called off may be less than a whole stay.
  trip|home|arrive|stretch|length|plain|thing|department|=half|=extension|=flag|=days|site|number|day: |
    partial  cancel _+day from|=of|=off                          # drop [Friday] from Tom's trip
    no       _+day
    other_object  _+=hotel|=room helper* amending+change to !when  # Tom's [hotel] changed to the Ritz
    other_object  possessive _+site|number & !@trip|place        # Tom's [training] is cancelled
    no       _+site|number
    partial  _+trip ..cancel ..=after|=before|=beyond/mark & @day  # Tom's [trip] is cancelled after 3 May
    partial  _+=extension|=flag                                  # the [extension] fell through
    other_object  possessive place* _+plain|thing+!site & !@trip  # cancel Tom's [dinner] in Rome
    other_object  from article place _+department                # drop Tom from the Rome [channel]
    other_object  _+=hotel in place amending+change !to       # Tom's [hotel] in Rome changes on Friday
    other_object  move|change _+=hotel|=hotels|=room|=rooms     # Tom is moving [hotels]
    no       _+plain|thing|department+!=part+!=portion
    partial  _+!trip|home =of                                    # drop the second [week] of Rome
    partial  _+back ..cancel/mark                 # Tom's [return] is cancelled
    partial  cancel article|person|possessive|owner* _+back      # cancel Tom's [return]
    partial  cancel =the _+finish|arrive                         # remove the [end date]
    no       _+arrive+!trip
    partial  possessive|=the filler|plain|send|latest|extend* _+stretch|=days|=last_day in  # Tom's second [week] in Rome
    partial  _+length !trip|place                                # cut [two days] from Tom's trip
    partial  _+=hotel|=airbnb|=room|=accommodation & !@=trip     # cancel Tom's Rome [hotel]
    partial  _+=flight|=train ..cancel/mark & !@=trip            # Tom's [flight] was cancelled

  travel_verb|unreal|not: |
    no       _+unreal unreal* log                                # I [was] supposed to log this
    no       _+unreal|denied ..when/but ..but ..day & @unreal    # Tom [was] due to go on 3 May but went on 4 May
    denying  _+not =make_it|=make_it_to                          # Tom could [not] make it
    denying  people modal _+not =make article* place             # Tom will [not] make Rome
    upheld   _+denied+home|leave !..until|=before|=yet/mark|but  # Tom did not [return] today
    denying  people =ended_up not _+denied                       # Tom ended up not [going]
    no       _+personal
    no       _+home|leave|booked                                 # Tom has not [left] yet
    no       _+go =direct|=directly|=straight                    # Tom did not [fly] direct
    denying  people|trip|edge|mark|and|but helper* _+denied      # Tom did not [go]

  length: |
    shifting  _+compared+extra                                   # [two days longer]
    shifting  _+compared|extra & !@day                           # Tom left [a day early]
    shifting  day comma|bracket|dash _+compared mark|edge|=than  # Tom left on 3 May, [a day early]
    shifting  !..day _+compared|extra ..day+!range/place & !@from|since|arrive  # Tom stayed [one more night], until 3 May
    shifting  !..day _+compared comma =so range                  # Tom goes [a week later], so 10-14 May
    shifting  !..day _+compared ..comma|dash/place on|article* day  # Tom arrives [a day later], on 3 May
    shifting  =add|=adding|=plus _ mark|edge & !@day             # add [2 days]
    shifting  =add _ to place & !@day                            # can Tom add [a week] to Rome
    shifting  !..day _+compared ..arrive/place on|article* day+!range  # Tom goes [a day earlier], arriving on 3 May
    shifting  =add|=can_we_add|=by _ & @trip & !@day              # add [2 days] to Tom's trip

  day: |
    no       ..time_off+leave/comma|when _ & @arrive             # Tom lands on 3 May and takes off on [5 May]
    no       time_off+leave for place on* _                      # Tom took off for Rome on [5 May]
    no       people helper* plain|motion =off on _               # Tom will hand off on [5 May]
    loose    motion|=due|=signed =off on _                       # Tom goes to Rome on 3 May, comes off on [5 May]
    loose    time_off+leave on _                                 # Tom takes off on [5 May]
    no       time_off+arrive|finish on* _                        # it kicks off on [5 May]
    loose    ..=half|=morning|=afternoon|hours/mark|when _ & @time_off|=off  # Tom took half a day off on [5 May]
    loose    _+part_day & @time_off|=off                         # Tom took [Friday afternoon] off
    loose    ..not|maybe|unreal|=can/mark|when|and|but _ =off    # Tom can't take [5 May] off
    loose    _ =off but =worked                                  # Tom took [5 May] off but worked the evening
    day_off  ..time_off/comma|when _                             # Tom took a day off on [5 May]
    day_off  people helper* not =work|=working on* _ & !@place   # Tom did not work [last Friday]
    day_off  _ be|=as|article* time_off                          # with [5 May] off work
    day_off  _ be length =off                                    # [5 May] was a day off
    day_off  have _ =off & !@place                               # Tom has [5 May] off
    loose    have _+!range =off                                  # it is Rome, and he has [5 May] off
    day_off  =took|=taking|=takes|=take|with _ =off              # Tom took [5 May] off

  # A date as it stands on file.
  when|vague: |
    was_on_file  edge|mark =was article|on|colon* _              # 9 May (was [7 May])
    was_on_file  =was|=were booked|=planned|=set for _+range ..move|extend|shorten  # Tom's trip was set for [3-7 May] but has moved
    was_on_file  trip details* =currently _+range ..amend         # Tom's trip, currently [3-7 May], is postponed
    was_on_file  ..on_file/comma|but|when _ ..day                # we have [7 May], but it was 9 May
    was_on_file  edge =you have got* person in place from|until article* _ sentence_end  # You have Tom in Rome from [3 May]. He arrived on 2 May
    was_on_file  edge =we =have article|on* _ mark|edge           # Tom left on 9 May. We have [the 7th].
    was_on_file  =was|=were =expected* back on* _ ..but ..day    # Tom was due back on [3 May] but stays until 5 May
    was_on_file  ..unreal/but|when _ ..but ..day                 # Tom was due to go on [3 May] but went on 4 May
    was_on_file  ..day on_file article|on* _                     # it was 9 May, we had [the 7th]

  # It sets the message against what is on file.
  amending|old|unchanged|on_file|revised|shifting|was_on_file|=weekend|arrow|until|=still|=only|trip|denied: |
    revising  _+denied+motion+upheld ..day/mark|but              # Tom did not [return] on 3 May, he came back on 5 May
    revising  person possessive place|when _+trip & @oops & !@range  # sorry, Tom's Rome [trip] ended on 3 May
    revising  person possessive place _+trip =was from* range    # Tom's Rome [trip] was 3-7 May
    revising  _+not on|article* day but                          # Tom flies [not] on 3 May but 4 May
    revising  ..denied+motion/mark|but _+until & !@range # Tom is not leaving [until] Friday
    revising  _+=dates be filler* =off                            # check Tom's trip, the [dates] are off
    revising  _+=still motion ..day/mark ..but ..day              # Tom [still] returns on 9 May, but he leaves on the 4th
    revising  people be _+=still in|same_place & !@when|length   # Tom is [still] in Rome
    revising  stay|=staying_over for|article|=extra* _+=weekend ..back ..day & !@place|range  # Tom is staying the [weekend], home Monday
    revising  person be _+=only go to place range                # Tom is [only] going to Rome 4-6 May
    revising  place trip|colon* range _+arrow range edge|mark                # Tom Rome 3-7 May [->] 10-14 May
    no        _+until|=still|=only|=weekend|arrow|trip|denied+!old+!amending
    revising  _+amending+!cancel                                 # [extend] Tom's trip
    revising  _+unchanged|shifting                               # return [unchanged]
    revising  _+was_on_file+day ..but|oops
    revising  on_file|=was article|on|colon* _+was_on_file+day   # 9 May (was [7 May])
    revising  ..=you/edge place from|until article* _+was_on_file  # You have Tom in Rome from [3 May]. He arrived on 2 May
    revising  _+on_file place|person & @but                      # it is down [as] Rome, but was Milan
    no        until|to place _+=now                              # Tom is on his way to Rome [now]
    no        verb filler* _+not
    revising  trip be in period comma* _+old in* period          # Tom's trip was in 2026, [not] 2027
    revising  in period comma* _+old in* period & @range         # Tom goes in June, [not] May: 7-9 June
    revising  _+old article|on|in|to|until* day|place|person     # 9 May, [not] 7 May
    no        ..=been for length _+=now                          # Tom has been in Rome for 3 days [now]
    no        until|and _+=now
    no        opener _+=now for* person colon|dash|comma         # [now] Tom: Rome 3-7 May
    no        be _+=now go & @own_time                           # Tom is [now] going to Rome on holiday
    no        ..back/mark|when _+=now mark|edge & @past_form     # Tom arrived on 3 May and is home [now]
    no        be =there _+=now mark|edge & @past_form            # Tom flew to Rome and is there [now]
    no        be _+=now back mark|edge & @past_form              # Tom arrived on 3 May and is [now] home
    no        be _+=now in & !@range|old                         # Tom is [now] in Rome
    no        people be in place _+=now & !@range|old            # Tom is in Rome [now]
    no        _+revised & @again                                 # Tom is [now] also going
    revising  _+revised+!=really|=after_all                      # Tom is [now] going

  # It casts doubt on whether a trip takes place.
  unconfirmed|maybe|hearsay|what_if|undecided|approval|=requested|=example|never_mind: |
    no        _+harmless_if
    no        ..home|=hotel|=car/comma|but|place _+unconfirmed   # return [not] booked yet
    no        ..day _+unconfirmed|hearsay ..=when|how_long/mark  # Tom left on 3 May, no [idea] when he is back
    no        _+unconfirmed be =true                             # the [rumours] were true: Tom is in Rome
    no        or _+maybe                                         # Rome or [maybe] Milan
    no        ..or _+hearsay                                     # Rome or Milan, [not] sure which
    no        ..leave/comma|but|place _+unconfirmed & @arrive|=since  # Tom landed, departure [not] set
    no        article|possessive|owner noun* be* _+=rejected|=on_hold|=need_approval ..noun|edge & !@trip  # Tom was in Rome, his expenses were [rejected]
    no        _+=on =standby in
    no        on _+=standby in                                   # Tom is on [standby] in Rome
    doubting  edge please* _+never_mind that_one* colon          # [ignore] this: Tom was in Rome
    doubting  edge _+=example colon                              # [example]: Tom was in Rome
    doubting  edge _+=requested|undecided colon ..place|line_end  # [pending]: Tom in Rome 3-7 May
    doubting  _+unconfirmed                                      # Tom in Rome is just an [idea]
    doubting  range comma|bracket|dash* _+undecided              # Rome 3-7 May, [pending]
    no        ..travel_verb+past_form+!booked _+approval|=pending  # Tom was in Rome, his claim needs finance [approval]
    no        _+approval|=pending & @amending|=approved          # cancel Tom's trip, the budget is [pending]
    no        ..not|=no/mark _+approval                          # Tom is in Rome and does not need finance [approval]
    doubting  ..waiting|=needs|=need|=requires|=under/mark|place|when _+approval  # Tom's trip needs finance [approval]
    doubting  approval|=budget be|filler* _+=pending             # Tom in Rome, approval [pending]
    doubting  trip details* range* be filler* _+=pending         # Tom's trip is [pending] with finance
    doubting  edge =status colon _+undecided                     # status: [pending]
    no        _+undecided|approval|=requested|=example|never_mind
    no        _ ..but|comma/place|person person ..travel_verb+past_form+!booked/mark  # [in case] I forgot, Tom was in Rome
    no        person _+=would be ing_form|in & !@question_mark|what_if  # Tom [would] be going to Rome
    no        ..day ..show|hearsay/mark _+=if                    # on 3 May to see [if] it is ready
    doubting  _+=if+!harmless_if ..place|day                     # [if] Tom goes to Rome
    doubting  ..place|day _+=if+!harmless_if                     # Tom goes to Rome [if] he can
    no        _+what_if
    doubting  _+=should me                                       # [should] I cancel it
    doubting  _+=should filler* go|stay                          # Tom [should] visit Rome
    no        not _+maybe+!modal                                 # no more [maybes]: Tom is in Rome
    no        _+=should|amend
    no        edge _+=hope !..people|place                       # [hope] the week is going well. Tom is in Rome
    no        me _+=would|='d                                    # I [would] like to go to Rome
    no        _+=would|='d filler* mark|edge|past_form           # she['d] arrived in Rome
    doubting  not _+hearsay =if|=whether|=that* pronoun future|be* go+!back sentence_end|edge  # Rome 3-7 May, not [sure] he will go
    no        _ please|me|not
    no        !..place|day|motion|trip _ !..place|day|motion|trip  # [hope] all is well
    no        _+hearsay+bystander                                # I [heard from] Tom that he is in Rome
    no        _+hearsay ..amending|=forgot                       # I [think] Tom's trip is wrong
    no        edge =he|=she|=they|future|=most* _+expectedly be* back|stay|same_place !..place & @destination & @go|arrive|from|since & !@range  # Tom lands in Rome on 3 May. He [would] return on 9 May
    no        edge back on* day _+expectedly & @destination & @go|arrive|from|since & !@range  # Tom flew to Rome on 3 May. Back on Friday [hopefully]
    doubting  person _+modal ..place/mark ..day/mark             # Tom is in Rome 3-7 May, Ann [might] be in Oslo 8-9 May
    loose     ..day and|but|=he|=she _+modal+!future ..place/mark ..day/mark  # Tom is in Rome 3-7 May and [may] add Oslo 8-9 May
    no        ..day _ ..verb|amend|plain|trip|log/mark             # Tom is in Rome 3-7 May, [might] extend
    doubting  _                                                  # Tom [might] go to Rome

  # It asks whether a trip is wise, and is not just part of the trip's purpose.
  all_right|limit|counting|may_they|what_if|wh|check: |
    no        _+please|harmless_if|=who|=which|=where|=when|=everyone
    no        _+past_form+!modal                                 # tickets [issued]
    no        _+modal not =believe|=wait                         # [can]'t believe I forgot Tom's trip
    no        person _+modal not
    no        _ colon
    no        =no _+all_right                                    # Tom is in Rome, no [issues]
    no        _+all_right plain                                  # [good] news
    no        edge _+all_right be                                # [legal] is asking
    no        !..subject_matter _ !..subject_matter ..plain           # [any] airline is fine
    no        ..plain !..subject_matter _ !..subject_matter          # any airline is [fine]
    no        me|=he|=she|=they _
    no        _+modal be* motion                                 # it [should] leave on 3 May
    no        person from _                                      # Tom from [legal] is in Rome
    no        for|owner|=the|=to noun* _                         # Tom is in Rome for [tax] work
    no        for|=at|calls_on article noun* _
    no        person be _+check+ing_form article                 # Tom is [testing] the line in Rome
    wavering  _                                                  # Tom in Rome 3-7 May, [any] flags

  # Dates for a trip, and not the period that a count is asked for.
  range: |
    no       _+rolling
    no       _ & !@place
    no       counting|days ..for|from|=between|=over/place _ & !@would|what_if|may_they  # Tom's Rome count for [1-30 March]
    no       ..past_form+verb+!booked _ & !@would|what_if        # how many days was Tom in Rome [1-30 March]
    planned  _                                                   # how does Rome [3-7 May] look for Tom

  # The sender is who it is about, and not just who wants to know.
  me: |
    mine  _+=my !team|thing                                      # [my] count
    mine  be|do|modal|have _+=i !say|show|=need|=get|=worry|=have  # am [I] over
    mine  be|do|modal|have _+=i have !edge
    mine  _+=i modal|have|latest* travel_verb|status|have|limit|=was+!all_right  # when [I] can go
    mine  and|with _+=mine                                       # Tom's totals and [mine]
    mine  for|on _+=me & !@person                                # the count for [me]

  # In a question about who was where, any other kind of word may make it another question.
  of_limits|plain|number|length|stretch|feast|nationality|=european|=pull|back: |
    stray  _+=pull person possessive place* trip+!trips          # [pull] Tom's trip
    no     _+=pull
    stray  _+=european
    stray  who be|filler|=back* _+=is_home|=is_back_home|=home   # who [is home]
    no     _+back
    stray  _+stretch|feast|nationality & !@when                  # who was away at [Easter]
    no     _+stretch|feast|nationality
    stray  latest|=next _+plain trip                             # Tom's last [two] trips
    no     _+number|length ..trip/mark
    no     in|for|latest|=next article* _+length
    no     article past _+length
    stray  _+number|length & !@when                              # where is Tom on the [183]
    no     _+number|length
    no     ..for|but|bracket|=as/wh|person|place _+!of_limits    # who is in Rome for the [audit]
    no     ..for/wh|person|place _ noun|mark|wh|edge             # who was in Rome, for the [tax] filing
    no     !..wh|show|somebody _ ..wh|show                       # [accounts] wants to know who is in Rome
    no     _+may_they me ..show|got|have                         # [can] I see Tom's trips
    no     trips do people _+must small* place                   # what trips does Tom [have to] Rome
    no     _+how_long be|did|do|have|future                      # [how long] was Tom in Rome
    no     edge|mark _+please
    no     _+travel_verb|trip|when|place+!how_long+!rule_name
    no     possessive _+=last_day|=first_day in
    no     _+place !of_limits                                    # who is in [Schengen] now
    stray  _+of_limits                                           # is Tom [safe] in Rome
    no     _+name|adverb|team
    no     ..place|when ..mark|and/wh _
    no     ..mark/wh|show|be|do|have|person|place|when _ !..person|place|when
    no     _ ..colon|dash|comma/person|place|when & !..wh|person|place _
    no     wh+!how_is|=of|owner|article|=any|show _ noun* trip|be|have|do|future|travel|in|=of  # which [fitters] are in Rome
    no     _ trip
    stray  _                                                     # is Tom [popular] in Rome

  # A plan that may be put forward only to be checked.
  what_if|wanted|say|or|not|=if|=whether|=unless|=were|=proposal|=option|plain|all_right|traveller: |
    floated    edge _+=were people to                            # [were] Tom to go to Rome
    floated    edge|mark|but _+all_right to send|go|booked       # [safe] to send Tom
    floated    _+=if|=whether people may_they                    # decide [whether] Tom may go
    no         ..for/mark|when|place|people _+what_if            # Tom in Rome for the [dry run]
    no         _+what_if+!ing_form plain|site+!name+!verb & !@question_mark  # Tom in Rome, [impact] study
    floated    !me _+what_if+!=if                                # [suppose] Tom goes to Rome
    floated    edge|please _+=say people                         # [say] Tom goes to Rome
    no         _+wanted ..log|amend/mark
    no         _+wanted =me to
    no         _+wanted be|have|got* =approved|booked            # Tom's Rome [request] was approved
    wished     _+wanted =him|=her & @range                       # they [want] him in Rome 3-7 May
    wished     _+wanted article|for|wanted* person               # they [want] Tom in Rome
    wished     person _+wanted                                   # Tom [wants] Rome
    wished     person have|be* _+wanted+past_form                # Tom has been [offered] Rome
    wished     _+wanted to* go|send|be|stay & @person      # we [want to] send Tom
    tentative  =quote|=quotes|=budget|=price|=prices|=estimate for _+traveller & !@=approved  # get a quote for [Tom] to fly to Rome
    tentative  =seeking|wanted =approval for _+traveller         # seeking approval for [Tom] to go to Rome
    tentative  _+traveller =can go|be !not                       # [Tom] can go to Rome
    tentative  _+traveller be =allowed in|to                     # [Tom] is allowed in Rome
    tentative  _+not log                                         # Tom in Rome, do [not] log it
    tentative  mark plain|agree _+or plain|not|=no mark|edge     # Tom in Rome, yea [or] nay
    tentative  agree _+or =no                                    # yes [or] no on Tom in Rome
    tentative  me be _+plain+past_form to send                   # I am [tempted] to send Tom
    tentative  _+=unless ..people|thing                          # Tom's trip is off [unless] we pay
    tentative  range _+all_right edge                            # Tom Rome 3-7 May [ok]
    tentative  edge _+=proposal|=option|=options|=draft          # [option] 2: Tom in Rome
    tentative  edge please* _+plain+base_form that_one ..colon/person|place|when  # [play] it out: Tom in Rome
    tentative  please _+plain+base_form article ..trip/mark|person & @question_mark  # can you [price] a trip for Tom?
    no         _+!traveller
    no         ..amend _
    no         _+acting
    no         _ possessive
    no         that_one with _
    no         _ =down for|=as                                   # chuck [Tom] down for Rome
    no         ..log|booked|acting+!me/mark _
    floated    ..all_right|check|counting|limit|why|forecast+!please/mark|but|place|when|have _ !colon|dash  # the risk of [Tom] going to Rome
    no         ..trip|acting/mark _
    no         for|with|and _
    tentative  ..plain|show|status+!strange+!past_form/mark|but|place|when|person _  # eyeball [Tom] in Rome

  # The visit that is asked for is not one that is still going on.
  =previous|earlier_than: |
    before_this  _+=previous                                     # Tom's [previous] US trip
    before_this  _ =the|owner* that_one|current|=present                  # [before] this trip

  # A search can do nothing with it, so to answer would be to ignore it.
  except|premises|=flying|=since|=twice|=time|=besides|=without|=else|=both|=most|=least|=longest|=shortest|=than|=first|=before|=after|=only|=then|=outside|=domestic|=h1|=h2|=mtd|=qtd|personal|nationality|place|number|person|length|when: |
    qualifier  edge for article noun|as_noun on _+when                   # for the audit on [3 May] I need Tom's trips
    qualifier  who be in =the _+=office                          # who is in the [office] today
    qualifier  ..who in|to article|thing* _+premises+!=site & !@place  # who is at [HQ] next week
    qualifier  who be* _+=flying on* day+!range                  # who is [flying] tomorrow
    qualifier  be filler* =out_of|=outwith|=off article* _+place & ..who|wh _  # who is out of the [UK]
    qualifier  be away from article* _+place                     # who is away from the [UK]
    qualifier  edge for _+when|person possessive noun|export     # for [tomorrow]'s meeting, list Tom's trips
    qualifier  edge =by _+when comma                             # by [Friday], send Tom's trips
    qualifier  ..trips =by _+when                                # I need Tom's trips by [Friday]
    qualifier  ..for/mark noun|calls_on+!=period on* _+when & ..trips _            # Tom's trips for the audit on [3 May]
    qualifier  !..person|me ..trips/place|when for|booked _+month_too mark|edge
    qualifier  who in _+place be motion                          # who in [Rome] is travelling
    qualifier  =non tight* _+place                               # list non-[US] trips
    qualifier  ..who calls_on from article* _+origin             # who is visiting from [India]
    qualifier  period dash|slash _+number                        # Tom's 2026-[27] trips
    qualifier  _+place worker|team                               # which [UK] staff are away
    qualifier  ..who ..from/to|in|place _+place site             # who is going from the [Rome] office
    qualifier  ..=who|=anyone/when _+person                      # who is with [Tom]
    qualifier  who|place from _+origin                           # who from [India] is in Rome
    qualifier  who be+present_form go =over* from article* _+origin !..to  # who is flying from [India] in May
    qualifier  who in article* _+place site                      # who in the [Rome] office is away
    qualifier  latest|=next _+number                             # Tom's last [3] trips
    qualifier  _+=before =the|owner place* trip                  # [before] the Rome trip
    qualifier  _+=since =the|owner* place                        # Tom's trips [since] his Rome one
    qualifier  !latest _+=since pronoun                          # has Tom been away [since] he was in Rome
    qualifier  =this _+=time period                              # this [time] last year
    no         _+=since|=time|premises|=flying
    no         _+before_this & @latest
    qualifier  _+before_this                                     # who was there [before] this trip
    qualifier  _+=then mark|edge & !@when                        # who is in Rome [then]
    no         _+person|place|when|number|=then
    no         _+nationality !citizen|team
    no         _+=before|=after|=only !article|place|travel|pronoun
    no         _+=before|=after article* when|thing|plain+!trip
    no         _+=both !place
    no         _+open                                            # trips [without] an end date
    no         _+=else & !@person
    no         _+=first|=only !trip|place|=time|travel
    no         in|for|=past|=last|=next article* _+length
    qualifier  _                                                 # who is in Rome [besides] Tom

  =over|=close: |
    past_a_limit  be filler|who* _+=over in|=by|period|question_mark & !@place  # will anyone be [over] in July
    past_a_limit  be pronoun filler* _ question_mark             # is she [close]?
    past_a_limit  who be|got|filler* _+=close in|question_mark   # is anyone getting [close] in the UK
  # It says which colleagues are meant, and not where they went.
  place|nationality: |
    of_staff  _+!rule_name worker|team+!=we+!who+!=overall         # our [Indian] employees
    of_staff  who in|on article _ =office|=branch                # anyone in the [German] office

  person+!stranger: |
    no     _ possessive|and|comma
    asker  ..trips send =them|that_one to _                      # list Tom's trips and send them to [Ann]
    asker  say =by _                                             # I was asked by [Ann]
    asker  _ ..say|wanted/person|wh|place|mark ..wh|=if|=whether|person/mark  # [Ann] asks where Tom is

  # An unknown word that may well change what the message asks for.
  possessive|strange|move: |
    unread  _+move+past_form+!amending to|for article* range & ..possessive _  # Tom's Rome lecture was [moved] to 3-7 May
    unread  edge|mark|and please* plain person _+possessive place|when* trip  # torpedo Tom['s] Rome trip
    unread  person _+possessive place|when* trip !verb* be|have|got be|have|got|filler* plain|sought+past_form+!settled  # Tom['s] trip got torpedoed
    unread  person _+possessive place|when* trip place|to|when* be filler* plain+!adverb+!settled mark|edge+!colon  # Tom['s] Rome trip is dead
    unread  person _+possessive place|when* trip details* range pause* filler* plain+past_form+!settled+!name  # Tom['s] Rome trip, 3-7 May, evaporated
    unread  person _+possessive place|when* trip details* range pause* be|got filler|article* plain+!adverb+!settled+!errand plain* sentence_end|edge  # Tom['s] Rome trip, 3-7 May, is toast
    shorthand  !..person|place|when _+strange+!capital ..person/comma|full_stop|colon filler* !verb  # [kan] Tom in Rome

  # A question that runs on from a report, with no mark between them.
  be|do|modal|wh: |
    no        !day|length|place _
    breaking  _+!wh =he|=she|=i|=we|=that|=it !edge|mark & ..person _  # Tom goes on 3 May [will] that do
    breaking  _+=what|how_many|how_long ..be|do|modal & ..person _  # Tom goes on 3 May [what] is left

  # A new request could begin after it.
  comma|dash|colon|and|but|then: |
    no        comma|and|but _
    breaking  ..person _ lead* wh ..person|team                  # for Ann[:] where is Tom
    no        !..verb|place|when|status|amend|undo _
    breaking  _ lead* wh+how_many|how_long|how_is|what_if|=what  # Tom is away[,] how long can he stay
    breaking  _ lead* wh ..question_mark                         # Tom is away[,] who else is?
    no        _ lead* wh
    no        ..wh _+=so people do|modal not                     # when must Tom leave [so] he doesn't overstay
    no        _+=so be|do|modal|have
    no        _ =so be|do|modal|have                             # Tom went [and] so did Ann
    breaking  _ lead* be|do|modal|have filler* people|that_one|team|all_right  # Tom goes to Rome[,] is that ok
    breaking  _ lead* order+base_form filler* people|that_one    # log Rome [and] change Tom's trip
    no        _ lead* order+base_form+noun_too
    no        _ lead* counting noun|bystander                    # Tom in Rome[,] status meeting
    no        _ lead* order+base_form filler* colon|edge
    breaking  _ lead* order+base_form                            # log Tom in Rome [and] show the counts
    no        person|possessive _+and|comma                      # was it Tom [and] Ann
    breaking  ..amend _ lead* person possessive & ..place|trip _ # cancel Tom's trip [and] Ann's
    breaking  ..amending day|length _+and|comma lead* person in|place* to|until|=by day|length  # extend Tom to 9 May [and] Ann to 7 May
    breaking  ..amending day|length _+and|comma lead* owner|article place trip|=one  # move Tom's Rome trip to 9 May [and] his Oslo trip to 7 June
    breaking  ..day _ lead* person possessive place* trip be|have|got|amend  # Tom is in Rome 3-7 May [and] Ann's trip is off
    breaking  ..day _ lead* person amend+past_form               # Tom left on 3 May[,] Ann extended to 9 May
    breaking  _ lead* people filler* verb|not+!ing_form          # Tom went to Rome [and] Ann went to Oslo
