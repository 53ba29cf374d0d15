# Plain ways to say each thing. cases.py fills them in, and works out what they must give.
#   {name} {place}  who, and where           {bare_place}  with no "the"     {month}  the stay's
#   {date} {dates}  in full, in some style   {day}         as "the 9th"      {old_day}  as on file
#   {soon}          a date, a day or a weekday             {length}      as "3 days" or "a week"
booked_is_off:
  - Cancel {name}'s {month} trip to {place}
  - Please remove {name}'s upcoming {bare_place} trip
  - "{name} is no longer going to {place}"
  - "{name} won't be going to {place} in {month} after all"
  - "{name}'s {bare_place} trip is off"
  - "{name}'s trip to {place} has been cancelled"
  - Scrap {name}'s {bare_place} trip on {old_date}
  - "{name} isn't going to {place} anymore"
  - Take {name}'s {month} {bare_place} trip off the books
  - The client cancelled, so {name} won't go to {place}
  - "{name}'s {old_dates} trip to {place} isn't happening"
  - Drop {place} for {name}, {old_dates}
  - Show {name}'s upcoming trips >> cancel the {bare_place} one
  - When is {name} next in {place}? >> cancel that trip
  - "{name} has pulled out of the {bare_place} trip"
booked_ends_later:
  - Extend {name}'s {bare_place} trip to {date}
  - Extend {name}'s upcoming {bare_place} trip to {day}
  - Extend {name}'s {month} trip to {place} by {length}
  - "{name} will now stay in {place} until {date}"
  - "{name} will come back from {place} on {day} instead of {old_day}"
  - "{name} is now coming back from {place} on {date}"
  - "{name}'s {month} {bare_place} trip now ends on {day}"
  - "{name}'s return from {place} has moved to {date}"
  - Change the end date of {name}'s {bare_place} trip to {date}
  - Add {length} to {name}'s {month} {bare_place} trip
  - "{name} is staying {length} longer in {place} in {month}"
  - "{name}'s {month} {bare_place} trip has been extended to {day}"
  - "{name} needs to stay in {place} through {date} instead of {old_date}"
  - Push {name}'s return from {place} to {date}
  - "{name}'s flight home from {place} is now {date}"
  - When is {name} next in {place}? >> extend it to {day}
  - Extend {name}'s upcoming {bare_place} trip >> until {day}
  - Extend {name}'s {bare_place} trip to {old_date} >> sorry, {date}
  - "{name}'s {bare_place} trip will run until {date}"
  - Update {name}'s {bare_place} trip, returning {date}
booked_ends_sooner:
  - Shorten {name}'s {bare_place} trip to end on {date}
  - Cut {name}'s {month} {bare_place} trip short by {length}
  - "{name} will leave {place} on {day}, not {old_day}"
  - "{name}'s trip to {place} will now end on {date}"
  - "{name} is coming back from {place} early, on {date}"
  - "{name}'s {month} {bare_place} trip is {length} shorter"
  - Bring {name}'s return from {place} forward to {date}
  - "{name} will only stay in {place} until {date}"
  - End {name}'s {month} {bare_place} trip on {day}
booked_starts_otherwise:
  - "{name} is now flying to {place} on {date}"
  - "{name} arrives in {place} on {day}, not {old_day}"
  - "{name}'s {bare_place} trip now starts on {date}, same return"
  - Change {name}'s arrival in {place} to {date}
  - "{name}'s {month} trip to {place} starts on {day} now"
  - "{name} is going to {place} {length} early, on {date}"
  - "{name} will now arrive in {place} on {date}"
  - Start {name}'s {month} {bare_place} trip {length} earlier
  - "{name}'s outbound flight to {place} has changed to {date}"
  - "{name} leaves for {place} on {date} instead of {old_date}"
  - Change the start of {name}'s {bare_place} trip to {date}
booked_moves:
  - "{name}'s {bare_place} trip is now {dates}"
  - Move {name}'s {bare_place} trip to {dates}
  - "{name}'s trip to {place} has been rescheduled to {dates}"
  - Push {name}'s {month} {bare_place} trip back by {length}
  - "{name}'s {bare_place} trip has slipped by {length}"
  - "{name} is going to {place} {dates} instead"
  - "New dates for {name}'s {bare_place} trip: {dates}"
  - Postpone {name}'s upcoming {bare_place} trip by {length}
  - "{name}'s {bare_place} trip moved from {old_dates} to {dates}"
  - "{name} is now going to {place} {dates}, not {old_dates}"
  - Reschedule {name}'s {bare_place} visit for {dates}
  - Change of plan, {name}'s {bare_place} trip will be {dates}
  - "{name}'s {old_dates} trip is now {dates}"
  - Move {name}'s upcoming {bare_place} trip >> {dates}
  - When is {name} next in {place}? >> move it to {dates}
  - "{name}'s {month} trip to {place} is delayed by {length}"
booked_is_elsewhere:
  - "{name} is going to {other_place} instead of {place}, same dates"
  - Change {name}'s {month} trip from {place} to {other_place}
  - "{name}'s {month} {bare_place} trip is now to {other_place}"
  - "{name}'s {bare_place} trip on {old_date} has been switched to {other_place}"
  - Instead of {place}, {name} will go to {other_place} {old_dates}
  - Swap {place} for {other_place} on {name}'s {month} trip
past_never_was:
  - Delete {name}'s {month} trip to {place}
  - "{name} never went to {place} in {month}"
  - Remove {name}'s {bare_place} stay of {old_dates}, it was logged by mistake
  - "{name} didn't go to {place} {old_dates}"
  - "{name}'s {month} {bare_place} trip never happened"
  - Delete the {old_dates} entry for {name}
  - Where was {name} on {old_date}? >> delete that trip
past_ended_otherwise:
  - "{name} actually left {place} on {date}"
  - "{name} got back from {place} on {date}, not {old_day}"
  - "{name}'s {month} trip to {place} ended on {day}"
  - "{name}'s {month} {bare_place} trip should end on {day}"
  - "Correction: {name} stayed in {place} until {date}"
  - "In {month}, {name} left {place} on {day}, not {old_day}"
  - "{name} was in {place} until {date}, not {old_date}"
  - "{name} came home from {place} on {date}, please fix"
  - "{name}'s departure from {place} was {date}"
  - Change the end of {name}'s {month} {bare_place} trip to {day}
  - "{name}'s {bare_place} trip in {month} actually ran until {day}"
  - We have {name} leaving {place} on {old_date} but it was {day}
  - "{name}'s return date for the {month} {bare_place} trip should be {day}"
  - Where was {name} on {old_date}? >> that trip ended on {day}
past_began_otherwise:
  - "{name} actually arrived in {place} on {date}"
  - "{name}'s {month} trip to {place} started on {day}"
  - "{name} flew to {place} on {date}, not {old_day}"
  - Fix the start of {name}'s {month} {bare_place} trip, it should be {day}
  - "{name} got to {place} {length} earlier than we have, on {date}"
  - "{name}'s arrival in {place} was {date}, not {old_date}"
  - "{name}'s {bare_place} stay should start on {date}"
  - "{name} was already in {place} from {date}, not {old_day}"
past_had_other_dates:
  - "{name}'s {bare_place} trip was actually {dates}"
  - Change {name}'s {month} {bare_place} trip to {dates}
  - "{name} was in {place} {dates}, not {old_dates}"
  - Correct {name}'s {bare_place} dates to {dates}
  - "{name}'s {month} stay in {place} should be {dates}"
  - The dates for {name}'s {bare_place} trip are wrong, it was {dates}
past_was_elsewhere:
  - "{name}'s {month} trip was to {other_place}, not {place}"
  - "{name} was in {other_place} {old_dates}, not {place}"
  - Change {name}'s {old_dates} stay to {other_place}
  - "{name}'s {month} {bare_place} trip should be {other_place}"
  - That was {other_place}, not {place}, for {name}'s {month} trip
current_has_ended:
  - "{name} got back {soon}"
  - "{name} left {place} {soon}"
  - "{name} flew home from {place} {soon}"
  - "{name}'s {bare_place} stay ended {soon}"
  - Close {name}'s {bare_place} trip, she came home {soon}
  - "{name} came back from {place} {soon}"
  - "{name} is home, landed {soon}"
  - "{name} returned {soon}"
  - "{name} finished in {place} {soon}"
  - Where is {name}? >> she got back {soon}
  - "{name} is back >> {soon}"
  - "{name} checked out {soon} and flew home"
current_ends_later:
  - "{name} is staying in {place} until {soon}"
  - "{name} will be there until {soon} now"
  - Extend {name}'s {bare_place} stay to {soon}
  - Extend {name} through {soon}
  - "{name} flies home {on_soon}"
  - "{name} is back from {place} {on_soon}"
  - "{name} will leave {place} {on_soon}"
  - "{name}'s return is now {soon}"
  - "{name} has to stay until {soon}"
  - "{name} won't be back until {soon}"
  - "{name}'s stay in {place} has been extended until {soon}"
  - "{name} is in {place} until {soon}"
  - Where is {name}? >> she's staying until {soon}
  - "{name} comes home {on_soon}"
  - "{name}'s last day in {place} is {soon}"
  - "{name} is due back {on_soon}"
  - Keep {name} in {place} till {soon}
new_past_trip:
  - "{name} was in {place} {dates}"
  - "{name} flew to {place} on {date} and came back on {last_day}"
  - "{name} spent {nights} nights in {place} from {date}"
  - "{name} arrived in {place} on {date} and left {nights} days later"
  - "{name} went to {place} for {days} days starting {date}"
  - "Forgot to log: {name} visited {place} from {date} until {last_date}"
  - "{name} was in {place} in {month}, {day} to {last_day}"
  - "{name} was in {other_place} {dates} >> sorry, {place}"
  - "{name} was in {place} {short_dates} >> no, until {last_day}"
  - "{name} went to {place} >> {dates}"
  - "{name} got back from {place} on {last_date}, she had been there since {day}"
  - "{name} landed in {place} on {date} and stayed until {last_day}"
  - "{name} did {days} days in {place}, arriving {date}"
  - Between {date} and {last_date} {name} was in {place}
  - "{name} left for {place} on {date} and was home on {last_day}"
  - "{name} spent {nights} nights in {place}, leaving on {last_date}"
  - "{name} flew to {place} on {date} >> she came back on {last_day}"
  - "{name} was in {place} until {last_date} >> {day}"
  - "{name} travelled to {place} via Doha {dates}"
new_future_trip:
  - "{name} is going to {place} {dates}"
  - "{name} flies to {place} on {date}, back on {last_day}"
  - "{name} will be in {place} from {date} for {nights} nights"
  - Booked {name} to {place}, out {date}, back {last_date}
  - "{name} leaves for {place} on {date} and returns {last_date}"
  - "{name} will be in {place} in {month}, from {day} to {last_day}"
  - "{name} is going to {place} {short_dates} >> make that until {last_day}"
  - "{name} is going to {place} {short_dates} >> she's back on {last_day} now"
  - Can {name} go to {place} {dates}? >> ok log it
  - "{name} is going to {place} >> {dates}"
  - "{name} lands in {place} on {date} and leaves on {last_day}"
  - We're sending {name} to {place} for {days} days from {date}
  - "{name} has a trip to {place} coming up, {dates}"
  - On {date} {name} heads to {place} until {last_day}
  - "{name} is off to {place} on {date} >> back on {last_day}"
  - "{name} will be in {place} for {nights} nights >> from {date}"
  - "{name} is going to {other_place} {dates} >> actually it's {place}"
  - "{name} is booked for {place} {dates}"
two_past_legs:
  - "{name} was in {place} {dates}, then {other_place} until {final_day}"
  - "{name} flew to {place} on {date}, went on to {other_place} on {last_day} and came home on {final_day}"
  - "{name} was in {place} {dates} >> then {other_place} through {final_day}"
  - "{name} did {place} {dates} and {other_place} from {last_day} to {final_day}"
  - "{name} spent {nights} nights in {place} from {date}, then went to {other_place} until {final_date}"
  - "{name} was in {place} from {date} and in {other_place} from {last_date}, back home {final_date}"
two_future_legs:
  - "{name} is going to {place} {dates}, then {other_place} through {final_day}"
  - "{name} will be in {place} from {date}, moving on to {other_place} on {last_day}, home on {final_day}"
  - "{name} is going to {place} {dates} >> and then {other_place} until {final_date}"
  - "{name} flies to {place} on {date}, then to {other_place} on {last_day}, and comes home on {final_day}"
  - "{name} will do {nights} nights in {place} from {date} followed by {other_place} until {final_day}"
  - "{name} is going to {place} {dates} then {other_place}, leaving on {final_day}"
possible_trip:
  - Can {name} go to {place} {dates}?
  - What if we send {name} to {place} for {nights} nights from {date}?
  - Would {name} be ok in {place} from {date} to {last_day}?
  - Can {name} go to {place} {short_dates}? >> what about until {last_day}?
  - Is it safe for {name} to be in {place} {dates}?
  - If {name} went to {place} on {date} for {days} days, would that be a problem?
  - Does {name} have room for {place} {dates}?
  - How is {name} doing? >> can she go to {place} {dates}?
  - Can {name} go to {other_place} {dates}? >> what about {place}?
last_visit:
  - When was {name} last in {place}?
  - When did {name} last go to {place}?
  - "{name}'s most recent trip to {place}?"
  - Last time {name} was in {place}?
  - How is {name} doing? >> when was she last in {place}?
  - When was {name} last in {other_place}? >> and {place}?
past_month:
  - Who was in {place} in {month}?
  - Show trips to {place} in {month} {year}
  - Did anyone go to {place} in {month}?
  - Who was in {other_place} in {month}? >> and {place}?
coming_month:
  - Who is going to {place} in {month}?
  - Who will be in {place} in {month}?
  - Any trips to {place} planned for {month}?
  - Who's in {place} in {month}?
past_day:
  - Where was {name} on {date}?
  - Was {name} travelling on {date}?
coming_day:
  - Where will {name} be on {date}?
  - Where is {name} on {date}?
  - Is {name} away on {date}?
