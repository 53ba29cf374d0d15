# Which request a sentence makes. A line needs all its cues: `a|b` is either, `!a` is without, and
# `^a` opens the sentence. `asking` marks a question or an order to show something, `somebody` whoever
# it is about, and `plain` a word with no cue.

# What a kind of request has no place for. To answer would be to ignore it, so that kind is passed over.
cannot_hold:
  search: [stray|qualifier|denied|of_staff, trips do have =left, who available, who back =just|=soon !when, =next ^where did !when, when and =next loose, who not, who lives !travel, ^what_if, ^how_is, where do =that leave, ^=everyone be !asking !=who,
    same_dates people and !when, ^=can =stay until, acting =stays !asking, ^=remind_me to booked, =there =before place,
    planned !past_tense !who !where !show !^be|^have|^wh|^do|^future]
  last_visit: [counting|limit|may_they|must|how_many|range|many|not|qualifier|vague, period !trip, stretch|feast, =during,
    latest =home|=at_home !place]
  status: [planned, how_many =until home, day go, ^where past_tense, how_long|forecast somebody, =outside, =non place, away feast]
  projection: [planned range, past_tense, possessive =longest trip !may_they !limit, =expect|=expecting back]
  profile: [period]
  rule: [somebody, counting !=count !=counts, ^show trips]
  who_can_go: [not|=besides, past_tense]
  export: [not, place trips|=payroll, upcoming]
  erase: [=about say]
  impact: [^=log|^=record !=if]

# A command is carried out only if it has no other words than these.
said_in:
  role: please mark handle role grant stop be article filler to from possessive =as =of =rights =take
  channel: please mark channel grant stop do send in to article =channel =you =answer =answers =reply =replies
    =answering =allowed =channels
  digest: please mark me digest send show wanted would may_they future got have do option when time number
    every channel article on in to for and stop grant move change filler wh be =channel =weekly =noon =here =up
    =sign =instead =it =week =morning =mornings =of =start =schedule =today modal from =dm =time =turn
    =any =more =by
  erase: please mark people erase cancel data possessive owner article each_one wanted have to for from on
    roster profile filler =of =about =under =personal adverb =system

# The first line that fits decides. With none, the sentence is a statement.
# `verdict` asks how a trip that is described elsewhere in the message would turn out.
kinds:
  - help: help !person !place !day
  - drop: never_mind !person !place !day !trip
  - undo: ^undo
  - undo: undo !modal !plain !not
  - undo: ^modal undo !not
  - settings: settings !person !place !plain
  - digest: digest
  - role: role handle grant|stop|be !place !day
  - channel: channel grant|stop
  - erase: erase person !trip !place !day !period !export !not !wh !status
  - erase: ^cancel each_one person possessive =data !trip !place !when
  - handled: handled person|pronoun ^handled|be|log !asking !day !not !thing !plain
  - handled: handled person|pronoun rule_name|limit|place|status !asking !day !not
  - export: ^export
  - export: export !travel !be !thing !place
  - export: export !verb !day
  - export: export asking
  - export: data have|profile|=data person asking !status !place !trip !period !upcoming
  - picture: picture person|pronoun|me !=off !^=clear !not !day !log !amend !thing !=per !=according_to
  - waiting: waiting asking !place !day !length
  - waiting: waiting !person !pronoun !place !day !length !number !plain !thing !doubting
  - why: why asking person|pronoun|status|that_one !day !amend
  - why: ^why !verb !plain !place !rule_name
  - why: why asking me status|limit

  - who_can_go: who may_they|all_right|available place day|period|length !person !status
  - who_can_go: who may_they go|send|stay|to place day|period|length
  - who_can_go: who available place range !person
  - who_can_go: who have|got days|=room|=headroom place range|length !person !past_tense
  - rule: ^do|^=what =count|=counts|=days_count layover|except|day_trip|=as|=travel !somebody !team !name
  - rule: ^be|^=which_countries in =schengen|rule_name !somebody !team !name !worker !someone !when
  - rule: ^be =there limit place !when
  - rule: ^do rule_name|rule asking !team !when

  - last_visit: ^=what =last_date past_tense somebody place
  - last_visit: latest asking somebody
  - last_visit: latest somebody when_word|trip|where|place !day !period !amend !length !log !plain
  - last_visit: latest asking who past_tense !when !person
  - last_visit: ^when_word past_tense arrive|home|leave somebody !when !status
  - last_visit: ^have|^did asking home person|pronoun !when
  - search: ^how_long be person|pronoun place|away !must !status !until !=before

  - search: ^how_many be possessive place trip !limit !rule_name !trips !would !when
  - search: ^how_many =until person go|home|trip !limit !must !may_they
  - projection: how_many =until|=before limit|number|must somebody
  - projection: how_long possessive|for somebody asking !trip !be
  - projection: ^=what how_long possessive|for somebody !trip !=last_day !=first_day
  - search: ^=what possessive =last_day|=first_day place
  - projection: ^wh limit somebody =stay !how_many !day
  - projection: how_long may_they|must|limit|until|have|status|future somebody !day
  - projection: how_long may_they|must|limit|until|have|status somebody asking
  - projection: how_long somebody !be !do !day !finish
  - projection: ^=what how_long =stay somebody !day
  - projection: ^may_they asking person|pronoun stay|home|leave !when !length !go
  - projection: must leave|home|away asking somebody !day !how_many
  - projection: when_word may_they|must|limit|all_right|rule_name|number|length somebody asking
  - projection: when_word days|status|rule somebody asking !trips
  - projection: ^forecast|=deadline person possessive days|status|asking
  - projection: how_many may_they somebody stay|go|be|do
  - projection: ^be may_they back place person|pronoun !day
  - projection: latest may_they|must person|pronoun asking
  - projection: forecast somebody !day !travel !site
  - projection: forecast somebody asking limit|status
  - projection: ^would person limit rule_name !place !day !length !trip !what_if !that_one

  - status: ^=what possessive counting day !range !length !what_if !motion !stay !=after
  - search: show =if|=whether somebody trip|travel !what_about
  - impact: what_if day|length|period place|travel|person|pronoun asking|limit|all_right|status|^what_if
  - impact: what_if asking travel|all_right|limit place !how_long !when_word !how_many
  - impact: ^what_if travel|asking place
  - impact: floated counting place day range|length
  - impact: ^=were to planned
  - impact: asking may_they|all_right|limit range|length place|travel !trips !past_tense !who !where !when_word
      !how_many !=add
  - impact: asking may_they|all_right|limit day travel !past_tense !who !where !when_word !how_many
  - impact: asking may_they go|send place !wh
  - impact: asking ^=can person =go !=instead !ditto !wh !when !plain !back
  - impact: asking ^may_they|all_right amending extend somebody day|length !wh !=can_you|=could_you
  - impact: asking limit =add place range
  - impact: asking floated all_right|limit place period
  - search: ^check|^=confirm person place past_tense !would
  - impact: check asking person place range !be !do !who !trips !travel !log
  - impact: ^check|^what_about person place day range|length !be !do !have !who !trips
  - impact: asking planned limit|status|over|rule_name|all_right somebody !past_tense !who !when_word !how_long
  - impact: ^check person place range all_right|may_they|limit !past_tense
  - impact: ^may_they|^would asking stay|go|extend period|length|day !who !show !please
  - impact: asking ^modal|^be|^do possessive trip limit|over|all_right !trips !day !length !past_tense
  - search: show trips asking somebody !check !would !days !how_many !amend !log
  - impact: asking would all_right|status person place day !past_tense !who !when_word !how_many
  - verdict: asking that_one|what_if|would may_they|all_right|limit|status !who !when_word !past_tense !=add
  - verdict: asking ^be|^do|^modal|^have may_they|rule_name|limit !person !who !place !when !trip !log !amend
      !past_tense !=team !=everyone
  - verdict: asking all_right !person !team !wh !status !place !plain

  - verdict: asking ^=any all_right !person !team !place
  - search: ^=what possessive period =look !rule_name|limit|counting|days
  - search: ^=what be somebody =doing when
  - status: ^have|^did|^be|^=any worker =any limit|over asking !person !pronoun !day !rule !=there !for
  - search: ^be worker =any in place asking !status !=there
  - rule: rule|rule_name|limit asking wh|show|why !team !day !doing !^=any
  - rule: how_many|how_long =can_you place stay|be !somebody !team !show
  - rule: how_many|how_long may_they place !me !who
  - rule: rule place|rule_name !team !verb !day
  - rule: why rule|rule_name|place
  - profile: profile asking|^profile !trip !status !day !log !stop !place !travel
  - profile: profile person !trip !status !day !log !stop !place !verb !plain
  - profile: asking lives|citizen|permit|=visa|=permits person|pronoun !travel !status !day !log !home !place !current

  - profile: ^do have permit|=visa|dwelling person|pronoun asking !day !status
  - projection: forecast somebody asking rule_name
  - search: ^who asking past_tense travel_verb proven !limit|status|over|counting
  - status: ^=what|^show person possessive|be =at !place !when !plain !trip
  - status: past_a_limit asking who|pronoun !trip !feast !stretch
  - status: ^be person =still =under !place !when
  - status: ^be|^how_is over person !day !period !current
  - status: who over days asking !day !period !trip !go
  - status: who over asking !place !day !period !trip !go !current !away !feast
  - impact: asking =would status|counting length|range day place person|pronoun
  - impact: counting|days|limit would|what_if range place person|pronoun
  - status: how_many status|rule_name|limit asking !trips !who
  - status: how_many status|rule_name|limit !trips !who !day
  - status: asking have =remaining|=left somebody !trip !place !when ^=what
  - status: ^where be somebody on rule_name !trip !motion !=in
  - status: ^where be somebody =at with !travel !trip
  - status: ^where do that_one leave somebody !when
  - search: who|where asking travel|away|trip|in day|period|current !rule
  - status: status|limit|rule_name asking !trip !travel !away !who
  - status: how_many =room|=leeway|=buffer|=margin|=time|=nights somebody
  - status: asking =left possessive|owner rule_name|limit|status
  - status: counting|limit asking !trips !trip
  - status: counting|limit asking !trips !show
  - status: asking possessive|owner days|rule_name !trip !when_word !amend
  - status: asking length|number somebody !trip !when !when_word !amend !log !may_they !would
  - status: asking =withholding person !trip !when
  - status: who status|rule_name asking !trip !travel !away !in
  - status: counting person|pronoun|team !verb !trip !when !amend !permit
  - status: counting !travel !trip !range !amend !permit !plain
  - status: ^counting name !travel !day
  - status: counting person|pronoun !travel !trip !day !amend !thing !permit !log
  - status: counting person possessive !place !when !trip !amend !permit !plain !thing
  - status: days|limit|rule_name person !verb !trip !day !length !amend !plain !permit !citizen !goal

  - impact: asking person place range plain|send !past_tense !trip !who !where !log !amend
  - search: who|where|show asking place|travel|away|trip !amend !log
  - search: who travel|in place|same_place !person !name !log !amend !someone
  - search: who same_place asking
  - search: ^when_word somebody motion !when
  - search: how_many trips|=times asking
  - search: ^be =there =record|=entry somebody place|period
  - search: show data person
  - search: person possessive =schedule|=plans !day !amend
  - search: ^=anything booked period
  - search: ^wh trips when|place !^what_if !amend !limit
  - search: ^wh booked|profile|on_file period
  - search: ^=what did somebody =do period !status
  - search: ^=what =does person have period !status !=left !plain !limit
  - search: person possessive =travel period !be !day !amend !log !colon !place
  - search: ^did asking log person|pronoun period !day
  - search: ^wh have log past_form somebody|place|when !amend
  - search: how_long person|pronoun place past_tense asking
  - search: ^be someone place
  - search: where somebody|team asking
  - search: asking trip|travel|away|place|upcoming somebody !log !amend !how_long !days !how_many !^may_they
  - search: asking trip place|period|upcoming|open|wh !log !amend !^may_they
  - search: asking trips|=anything person when !log !amend !all_right
  - search: ^trips finish|arrive when !person !place !log
  - search: ^trips range for person !place !log !colon
  - search: ^trips =after|=before when !person
  - search: trips person|place|period|upcoming|open|team !day !motion !be !log !amend !plain !colon !show
      !^=he|^=she|^=they !length
  - search: trips rolling !acting !be !log !amend !colon
  - status: days|rule_name person rolling !verb !trip !amend
  - search: ^be|^do|^have|^did|^why asking amend|log past_form trip|place person|pronoun
  - search: ^did|^have asking log trip|place somebody
  - search: possessive trips =after|=before when !log !amend !verb
  - search: ^be person|pronoun available|=around when
  - status: =update =on person !verb !when !place
  - status: how_is|all_right person|pronoun|me|team asking !plain !where !past_tense !when_word
  - status: ^=compare person !trip !day !trips
  - status: ^show person !plain !amend !trip !place !where !when_word
