# The one date grammar. `words` sorts words into classes, some with a value. Digits fall into
# the classes `number` (1 to 31), `count`, `ordinal`, `year` and `numeric` (3/25, 2027-03-25),
# and any other word is `other`.

words:
  month:
    1: jan, ene, january, janurary, janaury
    2: feb, february, febuary, feburary
    3: mar, march, mrach, marhc
    4: apr, abr, april, apirl, arpil
    5: may
    6: jun, june
    7: jul, july
    8: aug, august, agust, augst
    9: sep, sept, september, septmber, setpember
    10: oct, okt, october, ocotber, octber
    11: nov, november, novmber
    12: dec, dic, december, decmber, decemeber
  weekday:
    0: mon, monday, mondays
    1: tue, tues, tuesday, tuesdays
    2: wed, weds, wednesday, wednesdays, wensday, wendesday
    3: thu, thur, thurs, thursday, thursdays
    4: fri, friday, fridays
    5: sat, saturday, saturdays
    6: sun, sunday, sundays
  near:
    -2: (the|) day before yesterday
    -1: yesterday, last night, late (yesterday|last night)
    0: today, (earlier|later) today, tonight, this (morning|afternoon|evening|am|pm)
    1: tomorrow
    2: (the|) day after tomorrow
  now:
    0: now, present, date
  holiday:
    101: new year ('s|) day, new years day
    1224: (christmas|xmas) eve
    1225: (christmas|xmas) day
    1226: boxing day
    1231: new year ('s|) eve, new years eve, nye
  shift:
    -1: last, previous, this past, past
    0: this, current
    1: next
  coming:
    1: (this|the|) coming
  following:
    1: (the|) following, that (same|), the same
  day_after:
    0: (the|that|) same (day|night|evening|afternoon), that (day|night|evening|afternoon)
    1: (the|) (next|following) (day|morning|evening), the (day|morning) after
  quarter:
    1: q1, (the|) first quarter (of|)
    2: q2, (the|) second quarter (of|)
    3: q3, (the|) third quarter (of|)
    4: q4, (the|) fourth quarter (of|)
  spelled:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    11: eleventh
    12: twelfth
    13: thirteenth
    14: fourteenth
    15: fifteenth
    16: sixteenth
    17: seventeenth
    18: eighteenth
    19: nineteenth
    20: twentieth
    30: thirtieth
  amount:
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    30: thirty
    40: forty
    45: forty five
    60: sixty
    90: ninety
  one:
    1: one, a single
  a:
    1: a, an
  another:
    1: another
  later:
    -1: earlier, sooner
    1: later, after (that|arriving|arrival|landing), afterwards
  longer:
    -1: shorter, less, fewer
    1: longer
  early:
    -1: early, ahead of schedule
    1: late
  ago:
    -1: ago
  edge:
    -1: (the|) end of, (the|) last day of
    1: (the|) (start|beginning) of, (the|) first day of
  month_end:
    -1: month end, eom
  year_end:
    -1: year end, eoy
  days: day, days, d
  nights: night, nights, nite, nites, nts
  week: week, weeks, wk, wks
  week_of: w / c, wc
  week_after: the following week
  other_week:
    -2: (the|) week before last
    2: (the|) week after next
  fortnight: fortnight
  weekend: weekend
  months: month, months, mo, mos
  years: (calendar|) (year|years), yr, yrs
  quarters: quarter
  extra: more, extra, additional, further
  full: full, whole, calendar, straight, consecutive
  to: to, too, until, through, through (to|until), up (to|until|through), all the way (to|through|until),
    (to|until|through|up to) and including, -, ->
  time_of_day: am, pm, morning, afternoon, evening, noon, midnight, eod
  roughly: around, approx, approximately, roughly, circa, sometime (in|around|), some time (in|around),
    on or (about|around), mid, middle of, at some point, no (later|earlier) than
  at_least: at least, a (minimum|maximum) of, at most, no (more|less) than, (more|less) than, nearly, almost,
    (just|a little|a bit) (over|under)
  before: before, prior (to|), beforehand, ahead of
  after:
    1: after
  feast_day: (good|black) friday, (easter|palm|whit|bank holiday) (saturday|sunday|monday)
  about: about
  few: (a|) few, (a|) couple, (a|) couple of, several, some
  or: or
  or_so: or (so|thereabouts), ish, and a half, give or take
  between: between
  and: and, &, +
  from: from
  for: for
  the: the
  of: of
  in: in
  on: on
  slash: /
  colon: ":"
  commencing: commencing, beginning, starting
  half: half
  half_year: h1, h2
  open: "["
  close: "]"
  no_date: happy (monday|tuesday|wednesday|thursday|friday), (go|goes|going|gone|went) past,
    sat (in on|down with), make that, (fit|fits|fitting|squeeze|squeezes|squeezing) in,
    same (-|) day (trip|return|visit)
  is: is, was, are, were
  not: not
  joiner: along, then, but, so, at, with, back, as, please, only, inclusive, also, both, again,
    he, she, they, i, we, instead, if, when, while, because, thanks, fyi, right,
    sorry, oops, actually, rather, off
  journey: trip, visit, stay, leg
  counted: floor, time, street, avenue, ave, party, round, phase,
    half, class, draft, attempt, annual, anniversary, birthday, edition, shift, site, hour, hours,
    people, person, adults, passengers, tickets, seats, rooms, thing, option, miles, km, units, dollars

# A rule is a regular expression over classes and earlier rules. `!x` means "not before an x",
# and `~x` "not after an x".
rules:
  unit: days | nights | week | fortnight | months | years
  counting: counted | journey
  more: extra | full
  quantity: (a | another | the)? more? (number | count | amount | one) | a | another
  day: (the? (ordinal | spelled) !journey | the? number) !(unit | counted | to (days | nights))
  in_year: (comma | of | in)? ((the years)? year !(unit | counting) | shift years)
  in_month: (of | in)? (shift | the? following | coming) months | of the months
  a_week: (shift | coming) week | other_week
  in_week: (of | in | comma)? a_week
  short_year: (number | count) !(unit | month | counting | to day !month | other)
  dated: >
    year month day
    | shift? month (day | ordinal !(unit | counted) | amount !(unit | counting | other)) in_year?
    | day (of | slash)? month (short_year | !(number to day !month) in_year?)
    | day in_month | shift months (on | comma)? day
    | numeric in_year? | holiday in_year?
    | the? (spelled | ordinal | shift) weekday (of | in) (month in_year? | shift months)
    | edge (shift? month in_year? | (the | shift) (months | years) | (months | years) !other | year)
    | (month_end | year_end) !(other | counting | is)
  lone_day: the ordinal !(unit | counting | one) | ordinal !(unit | counting | other)
    | the (spelled | number) !(unit | one | amount | counting | other | weekday)
  named_day: >
    a_week (comma | on)? weekday
    | (the? shift | coming | following)? weekday !(of (month | shift months)) in_week?
    | near
  offset: quantity unit ago (near | on? weekday)? | in !the quantity unit !(of | before | in other other? from)
    | ~for (a week (from | on) (now | near) | quantity unit from now)
  point: >
    (the time_of_day of)? (named_day (time_of_day | nights)? (comma? (dated | lone_day | number !(unit | counting | other))
      | open (dated | lone_day | weekday) close)?
    | dated | offset | lone_day) (open weekday close)? time_of_day?
  side: point | day
  period: >
    the? ((week | weekend) (of | commencing) | week_of) !(dated to side) dated |
    shift? month in_year? | the months of month in_year? | quarter in_year? | year !unit
    | the? (shift | coming) (weekend | week !of | months | quarters | years) | other_week
  tail: (point | day | now !(the | a | other) | amount !(unit | counting | other)) (comma? (in_week | in_month | in_year | (of | in) month in_year?))?
  span: (side | month one) comma? to on? tail | point
  another_weekday: weekday !(comma? (day | month | numeric) | to)
  listed: day (to day)? !(other | to !other | month | of | slash)

# What a date phrase can be. The first that fits is taken.
phrases:
  vague: >
    roughly to? (span | period | quantity unit) | early to? period | few more? unit (between side and tail)?
    | for about quantity unit
    | the? (spelled | ordinal | shift) (quantity? week | half | weekend) of (period | the months)
    | (span | period | quantity unit) to? or_so | half_year in_year | (span | quantity unit?) or (side | quantity) unit? !(other | of)
    | (number | amount | one) to (number | amount) unit
    | roughly between side and tail | (at_least | for to) quantity unit | feast_day !(comma? dated)
    | the quantity? (unit | weekend | weekday) before (shift | point)?
    | (the (unit | weekend | weekday) after | day_after) (shift | dated) | the (week | weekend) after
    | other_week (weekday | month) | week_after !(of | commencing | comma? weekday)
    | quantity unit (before | after) point | quantity weekday ago | weekday (week | fortnight) !(of | commencing | number)
    | ~for a week (on | from) weekday | ~for quantity (week | fortnight) (near | shift? weekday) !(to | month | day)
  twice: >
    weekday to weekday comma? open? side to tail close?
    | dated to tail (comma | open) weekday to weekday !(in_week | other | in | on | ordinal | the) close?
  range: between (side | now) and tail | from now to tail
  days: >
    (day (to day)? (comma | and | slash)+){1,30} (day to)? day of? month !day in_year?
    | month comma day to day !(month | of | slash | comma? (and | day))
    | ~not ~(not the) (month day (to day)? | lone_day (to day)?) ((comma | and)+ listed)+ in_year?
    | (shift | a_week (comma | on)?)? weekday
      (((comma | and | slash)+ another_weekday)+ | another_weekday ((comma | and)* another_weekday)+) in_week?
  span: span
  periods: between period and period | period to (period !day | now)
  rolling: the? (shift | coming) ((number | count | amount) unit | fortnight)
  period: period
  length: quantity to? more? unit (and? quantity (days | nights))? (later | longer | early | extra !(other | unit)
    | after !(other | the | a | joiner | not | is))? | day_after
    | (nights | days) colon (number | count) | the fortnight
