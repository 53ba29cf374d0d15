# A `loose` word bears on who went or when, in a way that no slot holds, so the reader abstains.
marks:
  number|ordinal: |
    no     _+long
    loose  day dash|to|and|slash article* _                      # 3 May - [45]
    loose  until|back|on article* _                              # until the [45]
    loose  day _ !noun|to|dash|=)                                # May 9 [10] and 11
    loose  day comma _ code                                      # from 3 May, [4]D3N
    loose  time|bracket|long and _ mark|edge                       # lands on 3 May (+[1])
    loose  _ day
    loose  ..length stay _ edge|mark                             # for 3 days but ended up staying [5]
    loose  day comma _+!long back|go|pronoun                     # Tom flies on 3 May, [7th] fly back
    loose  _ =of article* days|stretch                           # [3] of the days

  # A slip or a word of dialect could be a month, a joint between two dates or names, or a denial.
  strange+!capital: |
    no     _+!plain
    loose  bare_day _ edge|mark                                  # Tom is in Rome 3-7 [nob]
    loose  day _ day|number|ordinal|stretch|=wk                  # Tom is in Rome May 3 [tp] 7
    loose  number|ordinal _ day                                  # Tom is in Rome 3 [tp] 7 May
    loose  place _ day                                           # Tom is in Rome [nect] Monday
    loose  person be* _ person|in                                # Tom [wasnae] in Rome

  # The lines under it may be of something other than travel.
  colon: |
    loose  =to =be =approved _                                   # trips to be approved[:] Tom in Rome 3-7 May
    no     ..from|=update_from|=note_from|=word_from ..remote|thing _  # notes from the call[:] Tom in Rome 3-7 May
    no     ..=approved|=confirmed _ & !..remote|=remote _
    loose  ..wanted+present_form|sought _ line_end|person & !..people|place _  # travel requests[:] Tom in Rome 3-7 May
    no     ..travel|trip|log|site|team|errand|people|place|=client _
    loose  ..remote|thing|=visa|=remote _ line_end

  fiscal_year: |
    loose  in|=during _ !noun                                    # in [FY26] Tom was in Rome 3-7 May

  days|stretch: |
    loose  ..range person filler|for|article|latest* _+stretch   # Tom 3-14 May, Ann only the first [week]
    no     =wrong _                                              # 3-7 May, I had the wrong [week]
    loose  ..range amend article* _+stretch                      # 3-7 May, tacking on the [weekend]
    loose  day+!range =travel _+days mark|edge                   # 3 May Rome, 5 May travel [day]
    loose  ..range =travel _+days                                # Rome 4-6 May, travel [days] 3 and 7 May
    no     _ trip|noun
    loose  range _+=week|=fortnight mark|edge                    # today to Friday [week]
    loose  =the =first|=second|=final _+=week & @range   # Tom and Ann go 3-14 May. Ann leaves after the first [week]
    loose  _+=week =ending day                                   # [week] ending 7 May: Tom in Rome Mon-Wed
    loose  _+of_a_season
    loose  ..range until|with|and|stay article|plain* _          # 3-7 May, plus the [weekend]
    loose  ..range stay|extend on* for|=over article _+stretch   # 3-7 May, and staying for the [weekend]
    loose  stay article _+stretch ditto|mark|edge & @range       # Rome 3-7 May. Tom is staying the [weekend] too
    loose  every _+stretch                                       # Mon-Thu each [week]
    loose  day plain _+=week                                     # Mon-Thu nest [week]
    loose  =following _                                          # again the following [weekend]
    loose  home for article _                                    # home for the [weekend]
    loose  _+=nights|=for_the_nights =of day                     # the [nights] of 3 and 4 May
    loose  ..stay|be/when|motion _+=night|=for_the_night =of day # Tom stayed in Rome the [night] of 3 May

  not|remote|=remote|=remotely|=no: |
    loose  be =a _+=no                                           # Rome 3-7 May is a [no] for Tom
    loose  person be* _+=no go|in|be                             # Tom was [no] in Rome
    loose  range _+=no =need =already* edge                      # Tom Rome 3-7 May [no] need
    no     _+=no+!not
    loose  day bracket|comma|dash|adverb* _+=remote|=remotely mark|edge & !@business  # Tom attends the Rome show 3-7 May [remotely]
    no     _+=remote|=remotely+!virtually
    loose  _+not !=forget|person ..person+acting/mark|but|and|when  # I do [not] think Tom was in Rome
    loose  _+=neither|=nor person                                # [neither] Tom nor Ann
    loose  _+not =even                                           # nobody went, [not] even Tom
    loose  ..range _+not on article* day+!range                  # 3-7 May, though [not] on the 5th
    no     _ ..home|booked|trip
    loose  ..day but people|helper* _+not go|noun                # Tom had a flight on 3 May but did [not] board
    loose  ..day but people* _+remote                            # booked for 3 May but [stayed home]
    loose  edge|comma filler* _+virtually comma|full_stop|edge   # Tom is in Rome 3-7 May. [Virtually], that is
    loose  !be|do|modal _+not edge

  back: |
    loose  ..day ..not/!helper _ on* day                         # Tom flew to Rome on 3 May and won't [be back] on Friday
    loose  remote _+=home                                        # Tom calls [home] on Friday
    loose  _+=home|=is_home|=be_home|=be_back from place range  # Tom [is home] from Rome 3-7 May
    loose  _ from place on* day for length                       # Tom is [coming back] from Rome on 3 May for a week
    loose  _+=going_home|=goes_home|=flying_home|=flies_home for length  # Tom is [going home] for a week on 3 May
    loose  go on* day _ from|edge                                # Tom comes on 9 May [back] from Rome
    loose  !..day back on* day and|comma|then* _ to|in place     # Tom went home on 9 May and [came back] to Rome
    loose  back to place on* day and|comma|then* _ to place      # Tom went back to Leeds on 2 May and [returned] to Rome
    loose  !..day|who|pronoun =was|=were _+=due_back|=due_home ..day !..day  # Tom was [due back] on Monday
    loose  =was|=were _+=due_back ..but !..day                   # Tom was [due back] Monday but is back now
    loose  ..range comma _+!go+!=back for* range|length+!later & _ !to|in|from  # Rome 3-7 May, [home] 8-9 May
    loose  ..range and _+!go range                               # Rome 3-7 May and [back] in the office 8-9 May
    loose  edge _+=home mark* range & @destination               # Tom is in Rome 3-7 May. [Home] 8-9 May
    loose  edge range mark* _+=home & @destination               # Tom is in Rome 3-7 May. 8-9 May: [home]
    loose  comma day _+=home comma day                           # Mon Rome, Tue [home], Wed Oslo
    loose  ..day =just _ on* day+!lately              # Tom left on 3 May and just [got back] on Friday
    no     _+=back_in_the_office|=back_at_work & ..day _ & !..range _  # Tom got back today, [back at work] tomorrow
    loose  back on* day and|then|comma* _ on* day                # Tom came home Friday and [went back] Monday
    loose  ..=ooo|own_time|=off|=sick/but _+=back & !@place|trip  # Tom is on PTO, [back] on Friday
    loose  be =at article plain comma _ & !@place                # Tom is at the dentist, [back] this afternoon
    loose  _ =after =lunch                                       # Tom will [be back] after lunch
    loose  _ to|in article* site+!=office+!=hq & !@place                   # Tom [went back] to the plant on Monday
    loose  _ from =leave|=lunch|=sick_leave|=maternity|=paternity  # Tom [is back] from leave on Monday
    loose  _+=returned|=returns|=return|=returning owner|article noun !..back|leave  # Tom [returned] his laptop on Monday
    loose  _ with article* plain|thing                           # Tom [came back] with comments on Friday
    loose  _ on|to|in article|owner* plain|slack|remote|=days|=nights|=hotel|=business+!=time|=town|name  # Tom [is back] on Slack today
    loose  _ to|on|in article|owner =project|=job|=team          # Tom [returns] to the project on Monday
    loose  _ on article noun from                                # Tom is [back] on the project from Monday

  noun|=assume: |
    loose  ..possessive/travel_verb day _+plain+!adverb+!settled+!strange+!capital edge|number|mark & ..trip/travel_verb _ & ..on|to/possessive _  # Tom's flight to Rome on 3 May [costs] $450
    no     _+affirming
    loose  !modal =i|=we helper* _+plain|=assume =that* person+acting           # I [assume] Tom is in Rome
    loose  range|place|dwelling be article|filler|from|=one* _+plain+!adverb+!settled edge|mark|day & !..acting|travel_verb+!be|ing_form _ # Tom's hotel in Rome is [dreadful] 3-7 May
    loose  range be =a|=an plain _+plain+!errand sentence_end|edge & !..acting _  # Tom to Rome 3-7 May is a long [shot]
    loose  arrow _+plain day                                     # Tom -> [den] 3 May, -> Oslo 5 May
    loose  place tight|slash _ tight|slash place                 # ord-[den]-ord
    loose  place tight place tight _+strange                     # ORD-LHR-[xyzzy]
    loose  =going to _+base_form+!capital|strange|site article|people  # Tom is going to [ship] the units

  =before|=previous|=including|=once|=provided|=subject|=either|=alone|=solo|=weekly|layover: |
    loose  ..day _+=previous =evening|=night|=afternoon|=day      # 3-7 May, arriving the [previous] evening
    loose  ..day =evening|=night|=afternoon _+=before            # 3-7 May, arriving the evening [before]
    loose  when _+=before latest|=next !when|stretch             # Monday and Tuesday [before] last
    loose  _+=before that_one|=then                              # [before] that he was in Rome
    loose  ..range _+=including ..destination                    # 3-7 May [including] Rome
    loose  _+=once|=provided people|article|that_one|past_form          # [once] his visa comes
    loose  _+=subject to
    loose  day _+=weekly                                         # Mon-Thu [weekly]
    loose  !=no|not _+layover !noun & !@waypoint                 # Tom, Doha, 3 May, [transit] only
    loose  ..person ..person _+=alone|=solo                      # Tom and Ann went, then Tom [alone]
    loose  _+=either ..or                                        # [either] in Rome or at home

  but|virtually|gave_up: |
    loose  _+=gave|=given =up on|ing_form ..place                 # Tom [gave] up on going to Rome
    loose  _+=renounced
    loose  _+?undoes_a_plan !..day                               # Tom had Rome 3-7 May [but] got sick
    no     available _
    loose  ..day ..but _+virtually !..day|place                  # Tom has a course in Rome 3-7 May but joins [online]

  when: |
    loose  =next|=last|=upper =to* _                             # next to [next week]
    loose  _+list comma* pronoun|be* back !..day|length|time & ..go _  # Tom flies to Rome on [Monday and Thursday] he is back
    loose  _+list pronoun* go to* place & ..go _            # Tom flies to Rome on [Monday and Thursday] goes to Oslo
    loose  ..future|=going/mark|and|but|=been =since _ & !..=been _                 # Tom will be in Rome since [Monday]
    loose  _+day =nights                                         # [Monday and Tuesday] nights

  period: |
    aside  =off|=on_leave|in_part|own_time in|for* _ & @destination & @day & !..place|day/mark|and|then _ & _ !..place|day  # Tom is in Rome on Friday and off [next week]
    loose  range and in* _ edge|mark                             # Rome 3-7 May last year and [this year]
    loose  ..=again/when _ !..day|place & @day                   # Tom was in Rome 3-7 May. Same again [next week]
    loose  possessive place trip be =now in _                    # Tom's Rome trip is now in [July]

  =plan|=two: |
    loose  trip be filler* _+=two trips                          # Tom's Rome trip is really [two] trips
    loose  edge _+=plan =a colon|dash|be                         # [plan] A: Tom in Rome 3-7 May

  =already|=still: |
    loose  ..range|length and|but be _+=still =there             # Tom flew to Rome 3-7 March and is [still] there
    no     _+=still
    loose  ..trip be _ =in_the_system|=logged|=recorded & !@but|again  # Tom's trip is [already] logged

  =should|=ignore|=disregard|never_mind: |
    loose  _+=should =have motion+past_form+!send                    # Tom [should] have returned on Monday
    loose  ..day mark|but|please* _+=ignore|=disregard that_one* mark|edge & !..amend _  # Tom was in Rome 3-7 May - [ignore] that, wrong chat
    loose  ..place ..day mark oops|please* _+never_mind+!do never_mind|mark* edge  # Tom is in Rome 3-7 May, [scratch that]

  # What hangs on an unknown word may be refused, feared or made up, so nothing is asserted.
  travel_verb|amend|people: |
    no        =supposed to _+back                                # Tom is supposed to [be back] on Friday
    no        affirming to|=on|=that* _                           # Tom decided to [go] to Rome
    governed  show|=confirm =whether|=if _+acting ..past_form    # can you tell me whether [Tom] stayed in Rome
    governed  =can_you|=could_you|=please =confirm =that* _+person ..past_form  # can you confirm that [Tom] was in Rome
    governed  ..not|=no|=too/mark|but for _+person to motion     # there is no budget for [Tom] to go to Rome
    governed  be adverb* =impossible|=difficult|=hard|=unwise for _+person to  # it is impossible for [Tom] to go to Rome
    governed  =it be article* plain+!adverb =that* _+acting        # it is false that [Tom] went
    governed  to plain+!adverb =that* _+acting & !..place _      # hard to believe [Tom] went
    governed  person =thought =that* _+acting & @but             # Ann thought [Tom] went, but he was ill
    governed  =wrongly|=mistakenly say =that* _+acting           # I wrongly said [Tom] went
    governed  person plain|sought+!adverb =that* _+acting+pronoun  # Tom dreamt [he] went
    governed  be =a =risk =that* _+people                        # there is a risk that [Tom] goes
    governed  edge =no =one say =that* _+acting                  # nobody said [Tom] went
    no        _+people|as_noun
    governed  edge please|person* _+ing_form ..range/mark|but|verb be|=makes|=seems|=sounds filler|not|=no* plain+!settled  # Tom [going] to Rome 3-7 May makes no sense
    governed  edge =who _+amend                                  # who [cancelled] Tom's trip
    governed  =no future _+amend                                 # no need to [cancel] Tom's trip
    governed  =was|=were =about_to _                             # I was about to [cancel] Tom's trip
    governed  wanted|say|what_about+past_form+!=confirmed+!=approved people|to* _+amend+base_form & @but  # I wanted to [cancel] Tom's trip but he objected
    governed  what_about+past_form to* _                         # they tried to [cancel] Tom's trip
    no        ..place|when|length _
    no        ..motion|stay|amend _
    governed  plain|sought+!adverb|name to filler* _+base_form   # Tom is reluctant to [stay]
    governed  plain|sought+!adverb|name from|=about|=against _+ing_form  # Tom is banned from [entering] Italy
    governed  person plain|sought+!adverb|name _+ing_form        # Tom denies [leaving] Rome
    governed  edge =no* plain+!adverb|name _+ing_form person     # avoid [moving] Tom's trip

  # What happens on the way belongs before the stay, or after it.
  waypoint|en_route: |
    loose  length stopover|via _+waypoint                        # with a two-night stopover in [Oslo]
    loose  ..range ..destination ..length _+en_route                 # Rome 3-7 May, stopping in Oslo for 2 days [on the way]
    loose  ..range ..overnight in destination _+en_route         # Rome 3-7 May, with an overnight in Oslo [on the way]

  =half|=partly|=part|=mostly: |
    loose  _ ..personal/mark & @day                              # Rome 3-7 May, [half] holiday

  # People come, leave and finish on each working day.
  arrive|leave|finish: |
    of_the_day  _+finish ..=into|=hospital/when|mark|place       # Tom [checked out] of the Ritz and into a flat today
    of_the_day  _+finish ..move/mark|place to|in article dwelling|=airbnb|=hotel  # Tom [checked out] of the Ritz and moved to a flat
    of_the_day  _+leave article|owner =hotel|=room|=airbnb & !@back  # Tom [left] the hotel today
    no          _ & @place|trip|back|=there
    of_the_day  people helper* _+!arrive with* article|owner* noun|as_noun+!premises+!trip on|since* day & !@range|until  # Tom [finishes] training on Friday
    of_the_day  people helper* _ =early|=late on* nearby_day     # Tom [left] early today
    of_the_day  people helper* _+finish =at|=by|for number|time|=today  # Tom [finishes] at 3 on Friday

  # Something else is said of a trip, and this is its date.
  day+!range: |
    no      ..old|on_file/mark|trip _
    no      _ ..back|finish ..day
    no      !..possessive _
    adrift  ..trip+as_noun/mark|when|but ..word+!capital+!leads_to_a_date/mark|but|when|travel_verb|amend|as_noun _  # Tom's trip will be invoiced on [3 May]
    adrift  trip+as_noun be|got|have|future* be|got past_form+!amend+!home+!arrive+!leave|needs_place on* _  # Tom's trip was audited on [3 May]
    adrift  ..amend|=update+base_form/mark trip _+day            # update Tom's trip [today]
    adrift  trip+as_noun be|got|have|future* be|got needs_place+past_form on* _  # Tom's trip was entered on [3 May]
  =he|=she: |
    loose  ..=his ..=wife|=mother|=mom|=mum|=sister|=daughter/person _+=she  # Tom saw his wife off, [she] flew home today
    loose  ..=her ..=husband|=father|=dad|=brother|=son/person _+=he  # Ann saw her son off, [he] flew home today
    loose  ..day but _ be|do|have|modal not sentence_end|edge    # Tom says he was in Rome 3-7 May but [he] wasn't
    loose  _ bystander =him|=her ..day                           # [she] joined him until the 8th

  =him|=her: |
    loose  with _ sentence_end|edge & person say ..person _     # Tom says Ann is in Rome with [him]
    loose  =i|=we helper* =bringing|=taking|=took|=brought _ to  # I am taking [him] to Rome
    loose  person bystander _ on|from* day                       # Ann takes over from [him] on 3 May

  to|until|dash|arrow: |
    loose  person place _+arrow range                            # Tom Rome [->] 3-7 May
    loose  day+!range _ edge                                     # Tom was in Rome 3 May [to]

  destination|mention|origin: |
    loose  got|have|wanted owner|article _ =eta                  # Tom got his [UK] ETA today
    loose  ..day =( =was _                                       # Tom is in Rome 3-7 May (was [Oslo] 10-14 May)
    loose  ..place ..for owner _ =flight|=train                  # Tom is at Oslo airport, waiting for his [Rome] flight
    loose  ..away|personal ..range ..but =the _ trip             # Tom is away 3-7 May, so I will do the [Rome] visit
    loose  place arrow _ arrow place on* day+!range ..arrow      # Oslo -> [Rome] -> Cairo 3 May, Cairo -> Oslo 9 May
    loose  =nowhere in _                                         # Tom was nowhere near [Rome]
    loose  =in_and_out =of _                                     # Tom was in and out of [Rome]
    loose  _ trip be =split                                      # Tom's [Rome] trip is split
    loose  leave article _ department                            # Tom left the [Rome] channel
    loose  =who be in _ ..day/comma|bracket                      # Tom, who was in [Rome] 3-7 May, is in Oslo
    loose  range or _ range                                      # Tom in Rome 3-7 May or [Milan] 10-14 May
    loose  place or maybe* _                                     # Tom was in Rome or [Milan]
    loose  _ site =remotely|=from_home                           # Tom covers the [Rome] office remotely
    loose  _ site from =here                                     # Tom leads the [Rome] launch from here
    loose  =working|=worked|=works on article* _                 # Tom is working on the [Rome] project

  must: |
    loose  _ leave origin =by|=before article* day               # Tom [has to] leave Italy by 3 May
  =miss|=missing|=left: |
    loose  people|and helper* _+=miss|=missing ..destination     # Tom will [miss] the show in Rome
    loose  length _+=left mark|edge                              # 3 days [left]

  # A limit or a figure that is not the stay's own.
  length|until: |
    no     on article plain|nationality* =visa|permit for _+length  # Tom flew to Rome on a visa for [2 weeks]
    loose  ..past_form+!travel|amend|say/of_the_stay _+length+!later & ..people|=it/of_the_stay _ & ..plain|remote|=us|=took/of_the_stay _ & _ !..place|same_place|trip/mark  # Tom flew to Rome. He had prepared for [3 weeks]
    loose  ..range _+length =off ..then                          # Rome 3-7 May, [a week] off, then Oslo for 3 nights
    loose  day mark* _+length =after|=before !edge               # Tom left on 9 May, [two days] after he arrived
    loose  for =over _+length & !@range|leave|back                # Tom was in Rome for over [two weeks]
    loose  for day _+length                                      # Ann for the first [2 days]
    loose  ..place ..back on* day for _+length                   # Tom was in Rome and goes back on 3 May for [a week]
    loose  ..place ..back for _+length from day                  # Tom was in Rome and goes back for [a week] from 3 May
    loose  ..day =after stay+ing_form _+length                   # Oslo from 3 May, after spending [3 weeks] in Rome
    loose  going_back on* day for _+length & @place              # Tom is going back on 3 May for [a week], to Rome
    loose  place _+length =back|=before|=hence|=past|=come & !@range  # Tom reached Rome [4 days] back
    loose  go to place =after|=before _+length                   # Tom goes to Rome after [2 days]
    loose  back _+length =hence|=thereafter                      # Tom flies on 3 May, returning [2 days] hence
    loose  _+length =first edge|mark & @day & !@then                      # Rome 3-7 May, but Oslo for [two nights] first
    loose  _+length in place =first edge|mark                    # Rome 3-7 May, with [two nights] in Oslo first
    loose  ..=where pronoun =had stay _+length                   # Tom came from Oslo, where he had spent [two nights]
    loose  edge ..=before|=before_flying|=before_going|=before_heading ..day ..comma _+length in place  # before flying to Rome on 3 May, Tom spends [two nights] in Oslo
    loose  =completed|=completes|=complete _+length & !@range|from    # Tom completed [two weeks] in Rome on Friday
    loose  _+length =before|=following mark|edge                 # Tom takes the train [a day] before
    loose  possessive place trip finish _+compared and           # Tom's Rome trip ends [a day later] and starts on 3 May
    loose  day and finish _+compared =than                       # it starts on 3 May and ends [a day later] than planned
    loose  ..=been for _+length =as_of|on day                    # Tom has been in Rome for [a week] as of today
    loose  go to place _+length from day                         # Tom flies to Rome [2 weeks] from Monday
    loose  _+length =by day                                      # in Rome for [a month] by 3 May
    loose  ..=visa|permit/mark|place|motion|people _             # Tom flew to Rome, visa valid for [6 months]
    loose  be|on =off|personal|=home _+until & !@place|=got_back  # Tom is off [until] Monday
    loose  not ..show|say/mark|and|but _+until               # we won't know his return [until] Friday
    loose  =is_home _+until                                      # Tom is home [until] Monday
    loose  ..day ..=can/mark stay* _                             # Tom flew to Rome on 3 May and can stay [until] 9 May
    loose  ..day ..be plain|=down for _+length                   # on 3 May to fix what is down for [3 days]
    loose  ..day =after _+length !in & !..leave|back _  # Tom flies on 3 May after [2 weeks] off
    loose  ..day =no noun _+until                                # Tom is in Rome from 3 May, no meetings [until] the 5th
    no     ..=runs|=run|=ran|=running|=expected|=client|engagement|with/mark|and|but _+until
    loose  ..day ..mark|and/when ..noun|remote|department+!site/mark|and|but|stay|place|same_place|for|on _+until  # Tom flew to Rome on 3 May and has the car [until] Friday
    adrift ..day word+!leads_to_a_length _+length+!later !trip|in|noun|=off  # Tom flew to Rome on 3 May and lost [a day] to fog
    adrift person past_form+!leads_to_a_length _+length+!later !trip|in|noun|=off  # Tom lost [two days] to fog
    adrift ..day !for|=stayed _+length+!later possessive|so_far|ing_form+!travel+!since+!until  # Tom flew to Rome on 3 May with [two days]' notice
    adrift ..day ..=been/mark|and|for _+length+!later            # Tom flew to Rome on 3 May and has been there [two days]

  day|=each|=twice|=next|=tacking|=i|=we|=every_weekday: |
    loose  _+weekday =after|=before article* feast               # until the [Sunday] after Easter
    loose  ..day+!range ..=so pronoun helper* leave|back small|place|on* _+day & !@amend  # Tom has a talk in Rome on Tuesday so he leaves on [Monday]
    loose  =the|=his|=their _+lately !noun|trip                  # Tom spent the [last night] in Rome
    loose  say+past_form =that* people =was|=were ..motion+ing_form/when|mark _+weekday  # Tom said he was flying back on [Monday]
    loose  ..day old place on* _+day                             # Tom flew to Rome on 3 May instead of Oslo on [4 May]
    loose  ..say+past_form/mark|and|travel_verb =since _+day      # Tom has been told since [3 May] that he is going to Rome
    loose  _+range colon person place & ..period _               # March: Tom Rome [3-7. April]: Ann Oslo 5-9
    loose  number|spelt trips to place _+range edge|mark          # Tom made 3 trips to Rome [between 1 and 31 March]
    loose  _+day =at =the =earliest & !@range|back|until  # Tom goes to Rome on [3 May] at the earliest
    loose  =part|=some =of _+range                               # Tom was in Rome for part of [3-20 May]
    loose  =was|=were =still|=already in place on _+!range & !@arrive|until|leave|back  # Tom was still in Rome on [9 May]
    loose  _+=every_weekday ..range                              # Tom is in Rome [every weekday] from 3 to 14 May
    loose  !..day _+day =after edge|mark                         # Tom goes to Rome the [Monday] after
    loose  place|or =after article* _+day & !@denied             # Tom is in Rome after [3 May]
    loose  person booked+past_form owner* place trip* on _+day+!range sentence_end|edge  # Tom booked Rome on [Monday]
    loose  people+!owner+!me filler|future* plain+!hands_on+!adverb =out|=off* on _+day+!range & @range # Tom is in Rome 3-7 May but he bails on [the 6th]
    loose  ..range ..shorten that_one plain* on _+day            # Rome 3-7 May, a storm cut it short on [the 6th]
    loose  =room|=rooms|=gate|=seat|=seats _+range & ..range _   # Rome 3-7 May, room [12-14]
    loose  possessive|owner _+!range in place future* be                 # Tom's [last night] in Rome is the 18th
    loose  possessive|owner noun|=work in place finish on* _+day & @back|leave|until & !@arrive  # Tom's work in Rome ends on [3 May], home on the 5th
    loose  edge =it =was article* _+day+!range sentence_end|edge & @leave  # Tom is leaving Rome on 9 May. It was [the 7th].
    loose  _+rolling & ..past_form|range _                       # Tom has been in Rome for [the last 2 weeks]
    loose  for _+rolling comma|bracket|dash day                  # Ann joins for [the last 2 days], 6-7 May
    loose  travel_verb in place day slash _+day                  # Tom is in Rome 2027-05-03/[2027-05-07]
    loose  ..range ..overnight _+=each                           # on 2 and 9 May, overnight [each] time
    loose  _+=twice range
    loose  when and _+=next edge|mark                            # this week and [next]
    loose  ..range _+=tacking
    loose  person|=he|=she say+!bystander person|and* _+=i & !@speaker  # Tom says [I] was in Rome
    loose  _+=i+!goes_too helper* away|back|on ..day & @traveller  # Tom flew to Rome and [I] am out until 9 May

  # It is of other doings, told before a trip that has a date of its own.
  when|length: |
    no      !=since _+period
    no      ..place|trip|away|same_place|go|arrive|leave|back|send|then _
    no      _ booked
    no      !..verb|past_form|=after _
    no      _ !..and|but|comma/place|when|then|trip|away
    prelude _ ..and|but|comma ..destination/when|then on|from|since|article* day  # Tom got his visa on [1 May] and flew to Rome on 3 May
  # Both may have been there, or only one.
  person+!possessive: |
    loose  !..day|place|trip for _+month_too full_stop|line_end|dash & @day
    loose  each_one|=each =time|=times|trip with _                # Rome 3-5 May and Oslo 8-9 May, both times with [Ann]
    loose  !..place person comma* then _                         # Ann, then [Tom], in Rome 3-14 May
    loose  ..day _ filler* for article finish|arrive             # Tom is in Rome 3-7 May, [Ann] for the last day
    loose  ..day _ ditto mark* undecided|maybe                   # Tom is in Rome 3-7 May, [Ann] too, tbc
    loose  =hands_over_to _ & !@range                                # Tom hands over to [Ann] in Rome
    loose  person helper* takes_over _ & !@range|until|length|trip  # Tom takes over from [Ann] in Rome on Monday
    loose  _ ..on|=covering/mark =my place trip                  # [Tom] is covering my Rome trip 3-7 May
    loose  ..range be _ possessive mark|edge                     # Rome 3-7 May is [Ann]'s
    loose  person and|slash* or _                                # Tom or [Ann]
    loose  =one =of _ and                                        # one of [Tom] and Ann
    loose  edge =self and _                                      # self and [Ann] are in Rome
    loose  _ and =self                                           # [Ann] and self are in Rome
    loose  edge greeting* _+traveller comma* =can_you|=could_you|=would_you|=please verb  # [Ann], can you book me a flight to Rome
    loose  edge please* _+traveller comma person+acting          # [Ann], Tom flew to Rome
    loose  edge _+traveller comma =i be|future|motion            # [Ann], I am in Rome
    loose  plain|wanted|glue _+traveller comma person+acting & !..place|day _  # like [Ann], Tom flew to Rome
    loose  and _+traveller with pronoun comma ..day              # Tom flies on 3 May and [Ann] with him, back on 9 May
    loose  ..place with _+traveller stay =behind|=home|=put      # Tom is in Rome with [Ann] staying behind
    loose  ..place with _+traveller ing_form|=as+!ditto+!travel  # Tom is in Rome with [Ann] covering his desk
    loose  with _+traveller ..but stay+ing_form until|for                  # Tom goes to Rome with [Ann] on 3 May but staying until 9 May
    loose  with _ comma =who ..day                               # Tom is in Rome with [Ann], who leaves on 5 May
    loose  ..person bystander _ comma =who                       # Tom is covering for [Ann], who got back today
    loose  person helper* plain|go|trip+!adverb|name|booked _+traveller+!acting in|to  # Tom trained [Ann] in Rome
    loose  me helper* =met|=meet|=meeting|=met_with|=saw|=hosting|=training _ in  # I met [Ann] in Rome
    loose  person helper* =hosting|=hosts|=hosted _              # Tom is hosting [Ann Lee] in Rome
    loose  people helper* =bringing|=brings|=brought|=taking|=takes|=took _ to  # Tom is bringing [Ann] to Rome
    loose  person remote|plain+past_form _ =that =he|=she        # Tom emailed [Ann] that she is in Rome
    loose  plain|thing|time|number with _+traveller & ..place _         # Tom is in Rome for a review with [Ann]
    loose  !..person|pronoun|=i|name|be with _+traveller !..person & ..place _  # to Rome with [Ann]
    loose  !..people|name ..destination _+traveller be|go* =too|=as_well  # going to Rome 3-7 May, [Ann] is coming too
    loose  edge calls_on+!base_form _+traveller in               # visiting [Ann] in Rome
    loose  !..people|name|noun|trip|colon ..travel_verb/mark with _+traveller !..person & !@question_mark  # was in Rome with [Ann]
    loose  ..person ..person bracket _ =remotely|virtually|remote|not  # Tom and Ann go ([Ann] remotely)
    loose  ..day comma _ =remotely|virtually                     # Tom and Ann are in Rome 3-7 May, [Ann] remotely
    loose  ..person _ =(|dash remote|virtually|undecided|maybe|=remote|=remotely|=backup|=reserve|=standby|=optional  # Rome 3-7 May: Tom, [Ann] (remote)
