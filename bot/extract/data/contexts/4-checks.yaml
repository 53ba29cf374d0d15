# Checks that code puts to a word once the whole message is tagged. 1-names.yaml explains the form.
tests:
  # The date of a booking, an approval or a conversation.
  of_paperwork: |
    yes  _+aside                                                 # Tom is in Rome from 3 May, payroll closes on [9 May]
    yes  amend+past_form owner|article =flight|=ticket|=booking _+lately  # Tom changed his flight [today]
    yes  amend+past_form people|possessive|article|place* trip|back _+lately  # I rebooked Tom's Rome flights [today]
    yes  small_print =by|=before|=after|until time|on|article* _+!range  # Tom is in Rome, refundable until [1 May]
    yes  small_print+!=refundable+!=nonrefundable plain|be|available* =by|=after|until _+!range  # Tom is in Rome, free cancellation is available until [1 May]
    yes  ..=because_of|=owing_to|=on_account_of/when|people|mark _  # Tom stays on because of the strike on [3 May]
    yes  amend+past_form+!motion on* _+day+!range mark|edge|but  # Tom's trip was cancelled on [3 May]
    yes  amend+past_form+!motion _+period mark|edge|to & ..trip _  # Tom's trip was cancelled [last week]
    yes  ..amending people =told_me on _+!range                  # cancel the trip, Tom told me on [Monday]
    yes  edge =booked|=issued|=approved|=submitted colon _+!range  # Booked: [3 May]
    yes  =as =discussed|=agreed|=mentioned|=requested on* _+!range  # as agreed on [Monday], Tom is in Rome
    yes  booked|say|send+past_form people|possessive|owner|article|place* trip _+lately  # I approved Tom's Rome trip [yesterday]
    yes  send|have|got person possessive place =dates|=tickets|=details|=itinerary =by|on* _+nearby_day  # I will send Tom's Rome dates [tomorrow]
    yes  =booked|=bought|=got owner =flight|=flights|=ticket|=tickets to|for place on* _+nearby_day !..back & !..future|be _  # Tom bought his tickets to Rome [yesterday]
    yes  =bought|=purchased article* =flight|=flights|=ticket|=tickets to|for place on* _+nearby_day !..back & !..future|be _  # Tom bought tickets to Rome [yesterday]
    yes  trip|noun|place =came_through on* _+!range              # Tom's visa for Rome came through on [Monday]
    yes  trip|comma be|got|have* booked|say|plain+past_form+!amend on|=by|person|article* _+day+!range  # Tom's trip was booked on [3 May]
  # It is no day of the trip.
  of_something_else: |
    yes  _+?of_paperwork                                         # I booked Tom's Rome trip [today]
    yes  _+prelude                                               # Tom got his visa on [1 May] and flew to Rome on 3 May
    yes  =i|=we future say|show|booked|=update article|owner|back|trip|plain|on* _  # I will confirm on [Friday]
    yes  =remind_me on* _ to                                     # remind me on [Monday] to log it
    yes  please log people|possessive|place* =trip _+=today !..back      # can you log Tom's Rome trip [today]
    yes  me future log|booked people|possessive|article|place* trip on* _+nearby_day  # I will book Tom's Rome trip [tomorrow]
    yes  =before article* _                                      # Tom is back before [3 May]
    yes  =valid from* _                                          # it is valid from [3 May]
    yes  no_travel on* _+day+!range ..people                     # the crate arrives in Rome on [3 May] and Tom follows
    yes  _+period possessive !trip                               # Tom is in Rome on [next year]'s budget
    yes  ..=who|=where|=given/mark|place|day _+period            # Tom, who retires in [December], was in Rome
    yes  ..day ..=since/day _+period                             # Tom is in Rome 3-7 May, his first visit since [November]
    yes  =having|=had stay _+period !in                          # Tom arrived on Monday, having spent [last week] at home
    yes  leaver|joined|open|=opens|=closes|=launches in* _+period  # Tom is in Rome 3-7 May. He retires [next year]
    yes  future show|say owner back =by|on _                     # Tom will confirm his return on [Friday]
    yes  noun|worker|role comma* ..=who/when|mark _+!range  # Tom stands in for a colleague who returns on [Friday]
    yes  =as|=like _+period                                      # Tom is in Rome, same as [last year]
    yes  pronoun filler* =told_me _+lately                       # he told me [today]
    yes  say|show|remote|bystander+past_form people* _+lately comma|dash|=that* pronoun  # Tom said [today] that he is in Rome
    yes  people filler* =told_me on _+!range =that               # Tom told me on [Monday] that he is in Rome
    yes  edge _ me say+past_form ..day                           # [Yesterday] I said Tom is in Rome on 3 May
    yes  article|owner _ noun|calls_on                           # Tom is in Rome for the [May] audit
    yes  article|owner _+period department                       # Tom is with the [May] team
    yes  booked+past_form that_one|pronoun* _+lately             # I booked it [today]
    yes  booked+past_form that_one on _+!range                   # I booked it on [Monday]
    yes  _+period !..place|day|trip|travel|colon|line_end & ..person+acting _ & !..place|day|trip|travel|be _  # Tom got promoted in [2019]
    yes  _+!range comma* me booked+past_form                     # [today] I booked Tom to Rome
    yes  people booked+past_form on _+!range ..range             # Tom booked on [Monday] for Rome 3-7 May
    yes  say|show|remote|bystander+past_form people|on* _+day+!range ..day  # Tom said on [Monday] he is in Rome 3-7 May
    yes  =i say|show|remote|bystander+past_form people|on* _+day+!range  # I saw Tom on [Monday]
  # A stay is said to end, in words that give no date.
  says_it_ends: |
    yes  _+until !trip|place|article                             # Tom is in Rome from 3 May [until] further word
    yes  _+until article !place                                  # Tom is in Rome from 3 May [until] the handover
    yes  for|stay article|plain|number|stretch|business* _+stretch|days|hours|work_days !trip  # Tom flew to Rome on 3 May for the [summer]
    yes  possessive|owner|article _+stretch in                   # Tom starts his [summer] in Rome on 3 May
    yes  number _+stretch|days !trip|noun                        # Tom flew to Rome on 3 May for 2 [weekends]
    yes  _+for number|spelt strange|bracket|=x|=hrs|hours !noun|=of  # Tom flew to Rome on 3 May [for] 3 dias
    yes  day _+for number strange|caps|with edge|mark            # Tom flew to Rome on 3 May [for] 2w
    yes  ..day _+stretch+!=while|=bit|=night !trip|noun          # Tom flew to Rome on 3 May, all [summer]
    yes  _+=weeks|=months|=nights from|since|until               # Tom is in Rome for [weeks] from 3 May
    yes  ..day be filler* _+back mark|edge                       # Tom flew to Rome on 3 May and is already [back]
    yes  ..day _+back+!denied ..time|number|=evening|=morning/mark|when !..day  # Tom flew to Rome on 3 May, [back] at 9pm
    yes  ..day and|but|then|comma people|have|since|filler* _+home|leave+past_form !..day  # Tom flew to Rome on 3 May and has since [left]
    yes  !comma _+back+!denied from place                        # Tom left on 3 May and [came back] from Rome
    yes  ..day _+back+!denied =by                                # Tom flew to Rome on 3 May, [back] by Easter
    yes  _+back+!denied ..=now/mark|when mark|edge               # Tom flew to Rome on 3 May and [is home] now
    yes  be =now _+back mark|edge                                # Tom flew to Rome on 3 May and is now [home]
    yes  =quick|=short|=brief _+trip !..still_there              # Tom made a quick [trip] to Rome on 3 May
  # A change says more than its slots hold.
  beyond_a_change: |
    yes  _+except                                                # cancel Tom's trips [except] Rome
    yes  _+never_mind+loose                                      # Tom is in Rome 3-7 May, actually [never] mind
    yes  ..arrive+past_form ..day and _+calling_off              # Tom got to Rome on 3 May and [pulled out] on the 7th
    yes  ..move day|length and _+amending+extend|shorten that_one* to|=by length  # move Tom's trip to 3 May and [extend] by 2 days
    yes  ..arrive+past_form ..future for _+extra                 # Tom arrived on 3 May and will stay for [2 more days]
    yes  _+=earlier|=other place trip                            # extend Tom's [other] Rome trip to 9 May
    yes  ..range ..extend for|=over article _+stretch             # Tom is in Rome 3-7 May and is staying on for the [weekend]
    yes  ..range stay|amend+!=wrong article* _+stretch           # Tom's trip is now 3-7 May, staying the [weekend]
    yes  trip|booked _+=after|=before place                      # cancel Tom's trip [after] Rome
    yes  calling_off _+until when ..day                          # Tom's trip is cancelled [until] June, he goes on 3 July
    yes  ..each_one from|since _+period                          # cancel all Tom's trips from [May]
    yes  period _+still_there                                    # cancel Tom's trips from May [onwards]
    yes  comma|and article* length|when|stretch be article* _+personal  # extend Tom's trip, the weekend is [vacation]
    yes  ..not|calling_off _+whole =time                         # Tom was not in Rome the [whole] time
    yes  people be filler* _+lives ..place/mark                  # Tom is now [based in] Rome
    yes  trip filler* arrive|finish+present_form+noun_too in _+place !..day  # Tom's trip now ends in [Rome]
    yes  =spending|=spend|=spends|=spent _+period|rolling in place =instead  # Tom is spending [the last week] in Oslo instead
    yes  people be =now stay* in _+place comma* old & _ !..when  # Tom is now in [Rome], not Oslo
    yes  people be stay* in _+place =now comma* old & _ !..when  # Tom is in [Rome] now, not Oslo
    yes  people got _+move+past_form until                        # Tom got [delayed] until Friday
    yes  =the _+=later|=earlier|=latter|=former =of              # cancel the [later] of Tom's two trips
    yes  trip =after|earlier_than article* _+when                # cancel Tom's trips after [May]
    yes  _+rolling                                               # cut [the last 3 days] from Tom's trip
    yes  =first|bare_day _+length                                     # cut the first [two days] from Tom's trip
    yes  ..length =each|=either _+=end|=side                     # add a day to each [end] of Tom's trip
    yes  latest|=first _+number|spelt place* trips               # cancel Tom's last [2] trips
    yes  _+of_a_season                                           # extend Tom's stay last [summer]
    yes  =take_off _+length                                      # take off [2 days]
    yes  =taking|=takes|=took _+length =off                      # Tom is taking [2 days] off
    yes  possessive noun in place _+be =now on* day+!range       # Tom's talk in Rome [is] now on Friday
    yes  ..possessive _+other_subject+be =now on* day+!range     # Tom's talk [is] now on Friday
    yes  ..stay|back old _+go+ing_form                           # Tom is staying in Rome instead of [going] to Oslo
    yes  ..extend ..day ..and/person _+calling_off !..person     # extend Tom's trip to 9 May and [cancel] the Rome one
    yes  _+length =before mark|edge                              # Tom now leaves [a day] before
    yes  =week =of _+day                                         # move Tom's trip to the week of [Monday]
    yes  ..move ..day|length =so|comma please* _+calling_off+base_form  # Tom's show moved by a month, please [cancel] his trip
    yes  ..=but ..trip =as that_one* _+=is                       # the show is delayed, but Tom's trip stays as it [is]
    yes  ..shifting/mark|and|but article noun on _+day           # Tom comes a day early for the show on [the 9th]
    yes  =add _+length =before                                   # add [2 days] before Tom's trip
    yes  ..arrive ..day mark =still _+length                     # Tom arrives on 3 May, still [5 nights]
    yes  extend+past_form on _+range                             # Tom's trip was extended on [Monday to the 27th]
    yes  old article* _+range old                                # 12th instead of [5th, 26th] instead of 19th
    yes  _+about_a_trip                                          # Tom's Rome [trip] report was moved
    yes  ..cancel+base_form _+other_subject+move ..day           # cancel Tom's trip, the show has [moved] to 3 May
    yes  _+length =of|possessive|be* personal|time_off              # add [2 days] of vacation to Tom's trip
    yes  be _+length =out|=off|=away|=too|=short                 # Tom's trip is [2 days] too short
    yes  _+length =after|=before that_one|pronoun                # Tom leaves [2 days] after her
    yes  ..amending trip|that_one =to _+namesake                 # move Tom's trip to [Paris]
    yes  ..person _+person comma =who                            # Tom is replacing [Ann], who left early
    yes  people be|got|have* _+=bumped from|=off                 # Tom got [bumped] from the Rome trip
    yes  possessive trip to|in _+plain colon|when                # Tom's trip to [reading]: cancelled
    yes  possessive|owner _+plain|unknown ..and/mark|trip place trip  # cancel Tom's [xyzzy] and Rome trips
    yes  ..calling_off ..place ..go|send|booked|log/place _+destination ..day  # cancel Tom's Rome trip, he goes to [Oslo] on 3 May
  # A reply with this is a remark on the trip, whatever else it says.
  no_correction: |
    yes  edge _+or !..question_mark                              # [or] 3 May
    yes  edge _+or =was                                          # [or] was it 3 May?
    yes  edge _+=might|=may be                                   # [might] be Oslo
    yes  old|=without article* _+place !..place & !..place _     # not [Rome]
    yes  verb from _+place !..place|when                         # he flies from [Rome]
    yes  not =the _+when trip|=one edge|mark & !..when _         # not the [May] one
    yes  =than _+when                                            # better than [3 May]
    yes  !..day _+=used|=formerly|=originally|=previously ..day !..day  # it was [originally] 3 May
    yes  pronoun|that_one _+=might|=may amend                    # he [might] extend to 9 May
    yes  _+length to plain                                       # it takes [2 days] to process
    yes  edge oops _+person comma ..plain|=you                   # sorry [Ann], you were right
    yes  same_dates =as _+person                                 # same dates as [Ann]
    yes  !old|amend|oops from _+place & !..place _               # from [Rome]
    yes  edge|be|=it booked+past_form on _+day+!range            # booked on [3 May]
    yes  _+length be plain+!settled+!adverb                      # only [3 days] are billable
    yes  back|waypoint for|comma _+length                        # then home for [a week]
    yes  going_back on* day for _+length                         # he goes back on 17 May for [a week]
    yes  going_back for noun on* _+range                         # she returns for closings on [17-18 May]
    yes  _+=next trip be range                                   # his [next] trip is 7-11 June
    yes  that_one _+=replaces day                                # this [replaces] 26-30 April
    yes  edge _+=no plain|wanted|all_right|limit !..when                 # [no] worries Ann
    yes  edge person _+=no edge|mark|=need                       # Ann [no]
    yes  plain|=wait+!=least _+until & !..pronoun _           # this can wait [until] Monday
    yes  _+length =left|=remaining                               # he has [3 days] left
    yes  article _+day trip|back ..day                           # the [Monday] flight lands on 4 May
    yes  booked+past_form that_one _+day+!range                  # booked it [today]
    yes  leave pronoun _+length                                  # that leaves him [3 days]
    yes  _+person booked+past_form that_one                      # [Ann] booked it
    yes  be _+=last =there|in                                    # he was [last] there in May
    yes  =no _+person !mark|edge|old                             # no [Ann] is busy
  # With a "sorry" it is a correction, unless the clause that has the news has one of these.
  beside_the_point: |
    yes  _+day be all_right+!agree                               # sorry, [Friday] is fine
    yes  _+hearsay|=told_me|=remind_me on* day                   # sorry, I only [heard] on Monday
    yes  _+=might|=maybe|=possibly|=wanted_to                    # sorry, [maybe] Friday
    yes  edge|mark _+=wait until                                 # sorry, [wait] until Friday
    yes  _+=charge|=bill that_one to                             # sorry, [charge] it to Rome
    yes  article _+engagement|thing be filler* length            # sorry, the [workshop] is 2 days
    yes  person _+booked article noun|trip edge|mark             # sorry, Ann [booked] the hotel
