# What a word is doing, judged by its neighbours. In each table the first line that fits decides.
# A line is a verdict, a pattern and an example, in which the word judged is in [brackets].
#
#   _        the word itself                 a|b     a tag with either cue (see ../cues)
#   =word    exactly this word               a+!b    a tag with one cue and without the other
#   a*       skip any such tags              ..a/b   go on to an a, unless a b comes first
#   ?test    a tag that passes that test     !..a    there is no a further on
#   @a       the message has an a            x & y   both patterns fit

aliases:
  people: person|pronoun|me
  somebody: person|pronoun|mine
  greeting: =hi|=hey|=hi_there|=hey_there|=hello_there|=hello|=dear|=morning|=good_morning|=good_afternoon
  joins: =join|=joins|=joining|=joined
  takes_over: =relieving|=relieves|=replacing|=replaces|=takes_over_from|=taking_over_from
  kin: =wife|=husband|=son|=daughter|=mother|=father|=mum|=mom|=dad|=sister|=brother
  absent: not|=no|remote|virtually|maybe
  work_days: =working_days|=work_days|=workdays
  hours: =hour|=hours
  word: base_form|present_form|past_form|ing_form|name
  leads_to_a_date: function|verb|trip|amend|adverb|revised|oops|time|overnight|=night|=of|=run|=runs|=ran|=running|=due|=expected|=new|=set|=completed
  leads_to_a_length: for|travel|be|do|then|and|filler|same_place|from|place|person|pronoun|oops|amend|trip|wanted|=about|=duration|=after|=of|=runs|=lasts|=lasting|=lasted|=x
  weekday: =monday|=tuesday|=wednesday|=thursday|=friday|=saturday|=sunday
  nearby_day: =today|=yesterday|=tomorrow|=monday|=tuesday|=wednesday|=thursday|=friday
  premises: =office|=plant|=factory|=branch|=site|=warehouse|=hq|=subsidiary
  engagement: =job|=project|=conference|=training|=workshop|=install|=shoot|=trial|=fieldwork|=meetings|=course|=summit|=offsite|=hitch
  hotel_chain: =marriott|=hilton|=hyatt|=sheraton|=westin|=radisson|=novotel|=sofitel|=intercontinental
  part_of_a_place: =northern|=southern|=eastern|=western|=central|=downtown|=upstate|=greater|=metro|=rural
  arranging: booked|wanted|amend|log|agree
  undecided: =pending|=tbc|=tbd|=draft
  expectedly: =would|=probably|=likely|=hopefully
  approval: =approval|=sign_off|=signoff|=signed_off
  arrangements: =hotel|=room|=car|=rush|=hurry|=worries|=need|=needed|=required|=joke|=action|=idea|=issue|=issues|=problem|=problems|=forget|=other|=else|=objections|=billable|=wait|=reachable|=po|=expenses|=meetings|=surprises
  settled: =reviewed|=okayed|=authorised|=authorized|=finalised|=finalized|=signed|=organised|=organized|=final|=ready|=definite|=official|=sorted|=below|=paid|=arranged
  undertaking: =made|=making|=makes|=undertook|=undertaking|=undertaken|=undertake|=paying|=completed
  affirming: =decided|=managed|=agreed|=chose|=opted|=time|=able|=happy|=glad|=pleased|=proceeded|=true|=official|=inform|=notify|=intimate|=announce|=report|=texted|=messaged
  sentence_end: full_stop|question_mark|line_end
  of_limits: limit|counting|all_right|may_they|must|how_long|rule|rule_name
  noun: plain|thing|site
  small: article|filler|owner
  det: =the|=our
  pause: comma|bracket|dash
  details: place|to|in|from|comma|bracket|dash
  helper: be|have|got|do|modal|future|to|not|filler|booked|unreal|adverb|=going
  opener: edge|mark|and|but|then|please|oops|log|say|what_if
  lead: comma|and|but|then|please|filler
  order: show|export|undo|amend|log|picture|digest|counting
  reporting: travel_verb|log|trip
  of_the_stay: mark|and|but|travel|place|same_place|trip|away|day|amend|log
  subject_matter: person|pronoun|place|day|that_one

# Put while names are being found. Only the words to the left have been named by then.
tests:
  # 's can be a verb.
  has_done: |
    no   _ not|filler* booked|=headed
    no   _ not|filler* trip !in|to
    no   _ not|filler* past_form trip
    yes  _ not|filler* verb|amend+past_form                     # Tom['s] landed in Rome
  is_doing: |
    yes  wh|who|pronoun|glue|article _                              # who['s] away
    no   wh|edge be|do|show !edge _ !in|to|away                 # what are Tom['s] remaining days
    no   in|from owner thing _                                   # at her sister['s] in Rome
    no   ..possessive and !edge _ to|until article* when         # move Tom's trip to 3 May and Ann['s] to 9 May
    yes  _ not|filler* in|to|on|away|article|=back|=back_in_the_office|=back_at_work|=off|=off_to  # Tom['s] in Rome
    yes  _ not|filler* stay|motion+ing_form !trip|noun          # Tom['s] staying until Friday
    yes  _ until                                                 # Rome['s] until Friday
    yes  _ =after ing_form                                       # Tom['s] after flying to Rome
    no   _ not|filler* trip !in|to                              # Tom['s] booking
    no   _ not|filler* ing_form|past_form trip                  # Tom['s] planned trip
    yes  _ not|filler* verb|amend+ing_form|past_form            # Tom['s] flying to Rome
    yes  _ plain+ing_form article|owner|plain|to                 # Tom['s] pitching investors in Rome
    yes  _ hands_on+ing_form in                                  # Tom['s] filming in Rome
    yes  _ bystander+ing_form+!thing !noun|trip|amend                    # Tom['s] stepping in for Ann

  # The words before it call for a place.
  located: |
    yes  trips do people =have_to det* _                         # what trips does Tom have to [Nice]
    no   be =at _+=sea+!capital                                 # Tom is at [sea], and not in Seattle
    no   =room for _                                            # room for [Tom]
    yes  leave|booked|go|trip filler|when|on|place* for det* _  # leaves for [Nice]
    no   say|bystander to det* _                                # wrote to [Paris]
    yes  stay|leave|arrive|go|booked+!send det* _               # visited [Nice]
    yes  people be|modal|future|filler* do _+capital            # Tom is doing [Nice]
    yes  in|to|from|via|arrow|then det* _                       # was in [Nice]

  # It stands where only a place would.
  set_apart: |
    yes  possessive|owner|article _ trip|site|status            # Tom's [Nice] trip
    yes  possessive|owner _ and capital ..trip                   # Tom's [Nice] and Rome trips
    yes  =of|show _+capital =trips                               # a list of [Nice] trips
    yes  old _                                                  # Rome, not [Nice]
    yes  place and|comma _                                      # Rome and [Nice]
    yes  place dash|slash _+caps                                # LIS-[MAD]
    yes  place tight _+capital                                   # Rome-[Nice]
    yes  edge|mark _+capital to|tight capital on* day            # [Nice] to Rome on 3 May
    yes  _+capital+!caps comma* range                            # how does [Nice] 3-7 May look
    yes  that_one be _+capital edge|mark                         # it was [Nice]
    yes  _ arrow                                                # [Nice] -> Rome
    yes  _+caps dash                                            # [MAD]-LIS
    yes  edge|mark|person|when|and _ mark|when|edge|until|from  # Tom - [Nice] - 3 May

  describes_a_trip: |
    yes  possessive|owner|article _ trip|status                  # Tom's [Japaan] trip
    yes  be|go in|to+!=at _                                      # Tom was in [Lmia], not Oslo

  subject: |
    no   _ filler* =be                                          # Tom [will] be
    yes  _ filler* be|have|do|modal                             # [Will] was
    yes  _ filler* verb+!base_form|trips                        # [Will] flew
    yes  _ filler* verb+past_form                                # [Will] travelled

  # It stands where a person would, though nobody on the roster is called so.
  personal_name: |
    yes  _+?subject                                             # [Dallas] flew
    yes  _ possessive                                           # [Dallas]'s trip
    yes  _ plain+capital                                        # [Dallas] Smith
    yes  with|bystander|please|say|send _                       # Tom went with [Dallas]
    yes  _+?listed

  # A question is put about it that fits only a person.
  asked_after: |
    yes  how_many|how_long days|=more|rule_name* have|do|modal _ got|have|=got_left|stay|be|=used|=spent|=left  # how long can [Madison] stay
    yes  edge|mark|how_is be _ filler* =close_to|=doing|=at_risk|=over|=near ..limit|status|=doing/mark  # is [Florence] close to a limit
    yes  how_is be _ =doing                                     # how is [Sydney] doing

  listed: |
    yes  person|=i comma* and _                                 # Tom and [Gregory]
    yes  person comma _ comma* and                              # Tom, [Gregory] and Ann

  # An unknown word is the one who travels.
  travels: |
    yes  opener title _+capital                                  # Dr [Gregory]
    yes  opener amend _ possessive ..trip/mark                   # cancel [Gregory]'s trip
    yes  send|=extend _+capital to|in|until                      # we send [Gregory] to Rome
    yes  opener wh* be|do|modal|have _ filler|be* latest|travel|all_right|to|in        # when was [Gregory] last in Rome
    yes  where be _+capital question_mark|edge|when|current      # where is [Gregory]?
    no   !opener|send|modal|be|do _
    yes  _ possessive ..trip|status/mark                        # [Gregory]'s trip
    yes  and|comma _+capital in capital                         # and [Gregory] in Rome
    yes  _ travel+!base_form                                    # [Gregory] flew
    yes  _ filler|be|have|modal|future filler|be|have|modal|future* in|travel  # [Gregory] was in

  # A word that is on the roster, such as Will, Hope or Mark, is used as a name.
  word_as_name: |
    yes  _+strange
    yes  show|amend _+!pronoun possessive                       # show [ty]'s trips
    yes  how_is|where be _+!pronoun =doing|in|on                # how is [ty] doing
    yes  person and _+!pronoun =are|=were                       # Tom and [ty] are in Rome
    yes  how_long|days modal|do _+!pronoun =stay|=have          # how long can [ty] stay
    no   _+!capital+be|have|do|got|function                     # will [be] working
    no   article|owner+!=that _                                 # the [bill]
    no   edge _+stretch noun+!capital                            # [Summer] interns
    no   number|=at _ !possessive                               # was at [Chase] in Rome
    yes  !edge|mark|people _+modal+capital+!caps                 # is [Will] ok
    no   _+modal please|show|say|log|check+base_form             # , [will] update
    no   person _+modal                                         # Tom [will] go
    yes  wanted _+modal in|to                                   # they would like [will] in Rome
    yes  title _                                                # mr [long]
    yes  for _+plain =to verb                                   # ok for [mark] to go
    yes  !person _ possessive                                   # [hope]'s trip
    no   _+modal =have|=do                                      # [will] have to check
    yes  !person _+?subject                                     # [will] was in Rome
    no   _+?subject
    yes  !edge|mark _+capital+!caps                             # send [Will] to Rome
    no   wh|me|pronoun _+modal                                  # when [will] she
    yes  edge _+modal+capital =back|=home from                   # [Will] back from Rome
    yes  edge _+modal+capital in|to|=onsite|=on_site|=off|=out|=away  # [Will] off to Rome
    yes  edge|mark _+modal capital day                          # [Will] Rome 3-7 May
    no   _+modal article|people|team|that_one|capital+!when     # [Will] Tom be over?
    yes  modal|do _+modal                                       # how long can [will] stay
    yes  edge _+modal amend+past_form                            # [Will] extended his trip
    yes  !person _+modal filler* verb+present_form|past_form    # [Will] travels
    no   _+modal filler* verb|amend|plain|not                   # and [will] be back
    yes  opener|for|send|with|status|be|show|to|old _+modal     # status for [will]
    yes  edge|mark _+capital mark|and                           # [Mark]: Rome
    no   _+modal|function|verb|status|trip
    no   person|pronoun|possessive|=i|=we|=you _                # I [hope] so
    yes  _+capital =as =well                                     # [Grace] as well
    no   _ article|pronoun|me|team|that_one|=you|=as+!past_form            # [mark] it as personal
    no   _ =to verb                                             # [hope] to go
    no   plain|in _+!capital                                    # phone [bill]
    yes  _

  # A large company has people called He, Early and Friday, who are seldom meant by those words.
  surname: |
    yes  title _                                                # Dr [Hall]
    yes  and|with|for|log|be|modal|what_if _+capital+!caps+!when  # Tom and [So] flew to Rome
    no   _+pronoun
    yes  edge|day _+capital motion+past_form|present_form       # [So] flew to Rome
    yes  edge _+capital and capital =are|=were                  # [So] and Tom are in Rome
    yes  edge _+capital+!when mark capital mark* day            # [So] - Rome - 3 May
    yes  !edge _+capital+!when possessive                       # show [So]'s trips
    yes  edge _+capital be in|to|motion                         # [So] was in Rome
    no   _+function|please|agree|oops
    yes  _+period !comma|colon                                  # how is [May] doing
    yes  how_is be _ =doing                                     # how is [Friday] doing
    yes  _+strange
    yes  opener|do|modal|have _ helper* motion|stay+!base_form  # [Hall] flew to Rome
    yes  opener|do|modal|have _ helper+!to helper* motion|stay|in  # [Hall] will be in Rome
    no   _+when
    yes  _ possessive                                           # show [hall]'s trips
    no   edge _ plain|stretch|trip|amend+!capital
    no   edge _+amend|show|log !mark
    yes  _+capital+!caps                                        # sorry, [Hall]
    yes  how_is|where be _                                      # how is [hall] doing
    yes  opener|send _+plain capital|to                         # send [hall] to Rome
    yes  _+plain+?listed                                        # tom and [hall] rome 3-7 may
    yes  opener|for|with|be|do|modal|have _+plain !plain|trip|thing|stretch  # status for [hall]

  month_as_name: |
    yes  _ possessive                                           # [April]'s trip
    no   =between _
    yes  day and _ be|have|future|filler* in|travel+!ing_form    # Tom left on 3 May and [April] was in Rome
    no   !..person _ comma* old period                          # sorry, [April], not May
    no   period|=may comma* old _ !possessive                   # May, not [April]
    yes  person comma* old _                                     # it was Tom, not [April]
    no   over|limit =by _                                        # is anyone over by [June]
    yes  edge _ filler|not* travel+!ing_form+!trip               # [April] never went
    no   when or|and _ !possessive                              # in May or [April]
    no   ..=month comma|dash|be* _                              # wrong month, [April]
    yes  _+?listed                                              # Tom and [April]
    yes  _ and !edge possessive                                 # [April] and Tom's counts
    yes  !..person trip|status =of _                            # the stay of [April]
    yes  !..person on _ edge|question_mark                       # an update on [April]
    no   move to _ !possessive                                   # slipped to [April]
    no   noun move that_one to _                                 # the client pushed it to [April]
    yes  do|modal _                                             # where did [April] go
    yes  wh|edge be _                                           # is [April] away
    yes  !in|until|since|from _+?subject                        # [April] was in Rome
    no   in|until|since|from|on|possessive|owner|article|whole|what_about|=of|=during|=about|=before _
    no   =he|=she =got_in _                                     # which trips has she got in [April]
    no   _ trip+!ing_form                                       # [April] trips
    no   _ site|department|=sales|=meeting                       # [April] offsite
    no   ..=what booked for _                                    # what is booked for [April]
    no   ..person|who|team|export|=anything|=books|=diary for|to _  # Tom's trips for [April]
    yes  with _                                                 # Tom went with [April]
    yes  !..person _

  # It runs on from the clause before, with no mark between them.
  opens_a_clause: |
    no   ..wh|what_if _
    yes  ..verb place _+=he|=she|=they verb                      # Tom didn't fly to Rome [he] drove
    yes  not verb on|article* day _+=he|=she|=they verb          # Tom is not leaving on Friday [he] is
    yes  ..verb place on|from* day _+=he|=she|=they verb         # Tom is in Rome 3-7 May [he] flies
    yes  ..verb day _+=me ditto                                  # Tom is in Rome 3-7 May [me] too

  joins_clauses: |
    no   _+tight
    no   comma _+but                                            # late, [so] Tom stayed
    no   _+=so be|do|modal|have|=far
    yes  _+comma|colon|dash|but

  # It follows what had been arranged, so it may well say that this came to nothing.
  undoes_a_plan: |
    no   _+!=but+!=though+!=however
    no   _ ..=forgot|=show|log                                  # …[but] forgot to tell me
    yes  ..wanted|say|what_about+past_form/but _ & ..amend+base_form/but _  # I wanted to cancel Tom's trip [but] it is too late
    yes  ..=had/motion|stay|=been|but _ & ..day _               # Tom had Rome 3-7 May [but] got sick
    yes  =was|=were ..booked/motion|stay|but _ & ..day _        # Tom was due in Rome 3-7 May [but] bailed

  # A clause that opens with this word is about something other than a traveller.
  another_subject: |
    yes  _+=i helper* =out|=off|=away                           # [I]'ll be out tomorrow
    yes  _+article|=our noun|department ..verb|amend|plain+past_form/mark  # [the] client is paying
    no   _+adverb|past_form|ing_form
    no   _+=new|=revised|=expected|=final motion                 # [new] return date is 3 May
    yes  _+plain|thing|department|=month plain|thing|filler* verb|amend|=needs+!ing_form  # [payroll] closes
    yes  _+=total|=cost be                                       # [total] was $200
    yes  edge _+=my export|picture be                            # [my] spreadsheet is a mess
    yes  edge _+counting|limit|calls_on+base_form filler* verb|wanted+present_form|past_form+!finish !person|pronoun|to|question_mark  # [audit] starts on Monday

  # Someone on the roster shares a name with a place. With no verdict, the message decides.
  namesake: |
    place   day+!range colon|comma* _ dash|arrow plain          # 7 May: [Paris] - Rome
    person  _ possessive                                        # [Paris]'s trip
    person  !in|to|from|via|arrow|calls_on|leave _+?subject     # [Paris] was in Rome
    person  wh be _ in|on|when|current|back|question_mark|edge  # where was [Paris] in May
    person  edge =status for _                                  # status for [Paris]
    person  calls_on _ in capital                                # Tom is visiting [Paris] in Rome
    person  then|and|comma _ glue|bystander+present_form         # then [Paris] takes over
    person  person comma person comma|and _ mark|edge|and & _ !..when  # Rome 3-7 May: Tom, Ann, [Paris]
    person  person range comma|and _ range                      # Tom 3-7 May, [Paris] 8-9 May
    person  from _ colon                                         # from [Paris]: I am in Rome
    person  person to !edge from* range comma _ to               # Tom to Rome 3-7 May, [Paris] to Oslo
    person  send _ to                                            # we send [Paris] to Rome
    person  how_is be _ and                                      # how are [Paris] and Tom doing
    person  trip for _ pronoun                                   # a trip for [Paris] she goes to Rome
    person  place trip for _                                    # the Rome trip for [Paris]
    person  =a =new* trip for _ sentence_end                     # log a trip for [Paris].
    person  in|for _ be|go|stay+ing_form & !..person _         # a risk in [Paris] being in Rome
    person  place and _ to capital                              # Tom to Rome and [Paris] to Oslo
    person  place comma|and _ in capital                        # Tom in Rome, [Paris] in Oslo
    person  booked+!trip _ to|on|in|en_route & !..person _             # book [Paris] to Rome
    person  be person comma* old _                               # it was Tom, not [Paris]
    person  ..trips send =them|that_one to _                     # list Tom's trips and send them to [Paris]
    place   _+?located                                          # Tom was in [Paris]
    place   possessive|owner|article _                          # Tom's [Paris] trip
    person  oops person comma* old _                             # I meant Tom, not [Paris]
    place   place and|comma|old* and|comma|old _                # Rome and [Paris]
    place   !..place with _ range & ..person _
    person  with _                                              # Tom went with [Paris]
    person  and _+?listed                                       # Tom and [Paris]
