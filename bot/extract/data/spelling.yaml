# How words are shortened and commonly mistyped.

endings:
  "n't": not
  "'s": "'s"
  "'ll": "'ll"
  "'re": are
  "'ve": have
  "'m": am
  "'d": "'d"

# To leave "us" is to leave the company.
in_capitals: {US: usa}

shorthand:
  uh: ""
  uhh: ""
  uhm: ""
  erm: ""
  "can't": can not
  "won't": "'ll not"
  "let's": lets
  aint: is not
  anybody: anyone
  arent: are not
  arr: arrive
  arrvied: arrived
  abt: about
  bak: back
  bck: back
  hom: home
  nxt: next
  yest: yesterday
  u: you
  ur: your
  btw: fyi
  btwn: between
  cancelled: canceled
  cancelling: canceling
  any1: anyone
  b4: before
  cld: could
  cxl: cancel
  cxld: canceled
  canx: cancel
  canc: cancel
  cxd: canceled
  ext: extend
  hm: home
  lv: leave
  lvs: leaves
  lvg: leaving
  n: and
  outta: out of
  pl: please
  ppl: people
  prob: problem
  probs: problems
  r: are
  resched: reschedule
  shd: should
  shld: should
  tho: though
  "typo'd": typo
  "ok'd": approved
  wat: what
  itll: it 'll
  youre: you are
  weve: we have
  wd: would
  wld: would
  wkend: weekend
  wknd: weekend
  cannot: can not
  cant: can not
  couldnt: could not
  dep: depart
  didnt: did not
  doesnt: does not
  dont: do not
  everybody: everyone
  everyones: everyone 's
  fom: from
  fro: from
  frm: from
  gonna: going to
  goin: going
  def: definitely
  morn: morning
  rtb: returns
  "ain't": is not
  gotta: have to
  hasnt: has not
  havent: have not
  hes: he is
  hows: how is
  im: i am
  isnt: is not
  ive: i have
  mtg: meeting
  mtgs: meetings
  nite: night
  nobody: no one
  nvm: never mind
  okay: ok
  omw: on my way
  pls: please
  plz: please
  ret: return
  rtn: return
  shes: she is
  shouldnt: should not
  somebody: someone
  soz: sorry
  sry: sorry
  srry: sorry
  stateside: in the states
  teh: the
  thats: that is
  theyre: they are
  thru: through
  til: until
  till: until
  tdy: today
  tmr: tomorrow
  tmrw: tomorrow
  tmw: tomorrow
  tommorow: tomorrow
  tommorrow: tomorrow
  tomorow: tomorrow
  tonite: tonight
  travelled: traveled
  traveller: traveler
  travellers: travelers
  travelling: traveling
  untill: until
  upto: until
  wanna: want to
  wasnt: was not
  werent: were not
  wef: from
  whats: what is
  whens: when is
  wheres: where is
  whos: who 's
  wont: "'ll not"
  wouldnt: would not
  yday: yesterday
  2day: today
  2nite: tonight
  2moro: tomorrow
  2morrow: tomorrow
  2mrw: tomorrow
  aswell: as well
  mth: month
  mths: months
  ystd: yesterday
  lst: last
  wdyt: what do you think
  thro: through

# A word that is not English, and one slip away from one of these, is taken for it.
often_mistyped: [monday, friday, sunday, march, august, july, leaves, departs, would, could, should,
  january, february, september, october, november, december, tuesday, wednesday,
  thursday, saturday, tomorrow, yesterday, through, cancel, canceled, cancelled, delete, remove, extend,
  extended, change, changed, postponed, arrived, arrives, arriving, returned, returns, returning,
  travel, traveling, travelling, traveled, leaving, landed, booked, staying, stayed, visiting, flying,
  schengen, status, logged, nights, weeks, trips, until, actually, instead, between]

abbreviations: [st, ste, mt, ft, mr, mrs, ms, dr, prof, vs, approx, incl]
abbreviated_weekdays: [mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun]
abbreviations_that_may_end_a_sentence:
  [jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, arrive, depart, return]

# A first line that is mostly these heads a pasted table.
column_headings: [person, name, employee, traveler, traveller, passenger, who, email, id, place, where,
  destination, country, city, state, location, home, citizenship, nationality, arrive, arrival, depart,
  departure, start, end, from, to, return, date, dates, type, row, purpose, entry, exit]
