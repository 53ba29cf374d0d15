# A `loose` word bears on who went or when, in a way that no slot holds, so the reader abstains.
marks:
  number|ordinal: |
    no     _+long
    loose  day dash|to|and|slash article* _                      # 3 May - [45]
    loose  until|back|on article* _                              # until the [45]
    loose  _ day
    loose  _ =of article* days|stretch                           # [3] of the days

  days|stretch: |
    no     _ trip|noun
    loose  ..range until|with|and|stay article|plain* _          # 3-7 May, plus the [weekend]
    loose  every _+stretch                                       # Mon-Thu each [week]
    loose  =following _                                          # again the following [week]
    loose  home for article _                                    # home for the [weekend]
    loose  _+=nights =of day                                     # the [nights] of 3 and 4 May
    loose  ..stay/when _+=night =of day                          # Tom stayed in Rome the [night] of 3 May

  not|remote: |
    loose  _+not !=forget|person ..person+acting/mark|but|and|when  # I do [not] think Tom was in Rome
    loose  ..range _+not on article* day+!range                  # 3-7 May, though [not] on the 5th
    no     _ ..home|booked|trip
    loose  ..day but people|helper* _+not go|noun                # Tom had a flight on 3 May but did [not] board
    loose  ..day but people* _+remote                            # booked for 3 May but [stayed home]
    loose  !be|do|modal _+not edge

  back: |
    loose  go on* day _ from|edge                                # Tom comes on 9 May [back] from Rome
    loose  !..day back on* day and|comma|then* _ to|in place     # Tom went home on 9 May and [came back] to Rome
    loose  =was|=were =due _ ..but ..back =now                   # Tom was due [back] Monday but is back now
    loose  _ on article noun from                                # Tom is [back] on the project from Monday

  noun: |
    loose  =going to _+base_form+!capital|strange|site article|people  # Tom is going to [ship] the units

  =before|=including|=once|=provided|=subject|=either|=alone|=solo|=weekly|layover: |
    loose  _+=before that_one|=then                              # [before] that he was in Rome
    loose  ..range _+=including ..destination                    # 3-7 May [including] Rome
    loose  _+=once|=provided people|article|=that                # [once] his visa comes
    loose  _+=subject to
    loose  day _+=weekly                                         # Mon-Thu [weekly]
    loose  !=no|not _+layover !noun & !@waypoint                 # Tom, Doha, 3 May, [transit] only
    loose  ..person ..person _+=alone|=solo                      # Tom and Ann went, then Tom [alone]
    loose  _+=either ..or                                        # [either] in Rome or at home

  =he|=she: |
    loose  _ bystander =him|=her ..day                           # [she] joined him until the 8th

  =him|=her: |
    loose  person bystander _ on|from* day                       # Ann takes over from [him] on 3 May

  to|until|dash: |
    loose  day _ edge                                            # Tom was in Rome 3 May [to]

  destination|mention: |
    loose  place or maybe* _                                     # Tom was in Rome or [Milan]

  # Both may have been there, or only one.
  person+!possessive: |
    loose  person or _                                           # Tom or [Ann]
    loose  person helper* plain|go|trip+!adverb|name|booked _+traveller+!acting in|to  # Tom trained [Ann] in Rome
    loose  me helper* =met|=meet|=meeting|=met_with|=saw _ in    # I met [Ann] in Rome
