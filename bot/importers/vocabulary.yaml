# Each field also answers to its own name. Where two columns fit a field, the heading that comes
# first here wins. Where two fields share a heading, the column's contents decide.
headings:
  person: traveller, traveler, traveller name, traveler name, employee name, passenger name,
    passenger, booked for, full name, name, employee, staff name, staff member, staff, team member, person name,
    display name, worker, colleague, consultant, assignee, minister, member, guest name, guest, who,
    nom, mitarbeiter, nombre
  given_name: first name, name first, forename, firstname, traveller first name,
    traveler first name, employee first name, passenger first name, first, prénom, vorname
  surname: last name, name last, family name, lastname, traveller last name, traveler last name,
    employee last name, passenger last name, last, nachname
  employee_id: employee number, employee no, emp id, emp number, emp no, staff id, staff number,
    staff no, personnel number, payroll id, payroll number, worker id
  email: employee email, traveller email, traveler email, work email, email address, e-mail,
    e-mail address

  place: destination, destinations, destination city, arrival city, to city, trip to, travelling to,
    traveling to, city, town, to,
    arrival airport, destination airport, to airport, end city code, end city, arrival, dest, where,
    trip destination, travel destination, work location, host location, location, jurisdiction,
    places, place visited, going to, hotel city, property city, work city, client city,
    disembark port, ziel, ort, lieu, destino
  state: destination state, arrival state, to state, end state, state province, state or province,
    province, us state, work state, state code, hotel state, property state, client state
  country: destination country, arrival country, to country, end country, country visited,
    host country, country code, countries, country region, hotel country, property country,
    work country, client country, pays, land, país
  arrive: actual start date, actual start,
    start date, trip start date, travel start date, trip start, travel start, start,
    arrival date, date of arrival, arrival, arrived, arrives, arriving, entry date, date of entry,
    entry, entered, date in, check-in date, check-in, checkin,
    hotel check-in, from date, date from, from,
    first day, begin date, begin, outbound date, outbound, departure date, date of departure,
    departure, depart date, depart, departs, departed, leave date, travel date, flight date,
    trip date, travel dates, trip dates, dates of trip, date of trip, dates of travel,
    date of travel, date range, dates, date, period, when, in, out, début, von, anreise, datum,
    left, leave, travelled, traveled
  depart: actual end date, actual end, actual return date, actual return,
    end date, trip end date, travel end date, trip end, travel end, end, return date,
    date of return, return, returned, returns, returning, back, exit date, date of exit, exit,
    date out, check-out date, check-out, checkout,
    hotel check-out, to date, date to, to, until, till, through, thru,
    last day, finish date, finish, inbound date, inbound, departure date, date of departure,
    departure, depart date, departs, departed, departing, left, leave, leave date, out, fin, bis,
    abreise
  nights: number of nights, no of nights
  days: number of days, no of days, days away, duration days, length days, total days
  purpose: trip purpose, purpose of trip, travel purpose, trip type, travel type, flight reason,
    reason, business or personal, business personal, leave type, absence type, time off type, type,
    category
  status: booking status, trip status, ticket status, travel status
  cancelled: canceled, is cancelled, is canceled
  approved: approval, approval status, confirmed, travelled, traveled
  booking_id: booking number, booking no, ticket number, ticket no
  personal: is personal, personal trip
  note: notes, comment, comments, remarks, evidence, booking reference, booking ref, pnr,
    record locator, confirmation number, reference

  origin: origin city, origin airport, departure city, departure airport, from city, from airport,
    start city code, start city, embark port, from, departure
  origin_state: departure state, from state, start state
  origin_country: departure country, from country, start country
  diverted: diverted to
  take_off: gate departure (scheduled), departure time, dep time, scheduled departure, departs,
    departure, std
  landing: gate arrival (scheduled), arrival time, arr time, scheduled arrival, arrives, arrival, sta
  actual_take_off: gate departure (actual), actual departure
  actual_landing: gate arrival (actual), actual arrival
  duration: flight time, flight duration, weeks, number of weeks, no of weeks
  direction: type, event, arrival departure

  # The finest column is the home, and any wider ones beside it narrow it down.
  home: home location, home city, city of residence, home state, state of residence, home country,
    home base, residence, country of residence, tax residence, lives in, based in, base,
    domicile, residency, tax residency, resident in, resident of, tax home
  home_state: state of residence
  home_country: country of residence
  citizenship: citizenships, nationality, nationalities, country of citizenship, citizen of,
    passport country, passport, passports, citizen, national of, citizenship code,
    nationality code, citizenship 1, nationality 1
  second_citizenship: second nationality, other citizenship, other nationality, citizenship 2,
    nationality 2
  workplace: usual workplace, office, office location, works in
  slack_id: slack, slack member id, slack user id

words:
  # A heading with one of these is never taken for its contents alone.
  decoys: booking, booked, issue, issued, transaction, invoice, approved, approval, approver,
    created, updated, modified, submitted, purchase, purchased, paid, posted, birth, dob, hire,
    hired, joined, expiry, expires, manager, airline, vendor, hotel, property, company, department,
    billing, home office, home airport, origin, fr, month
  # Dates under these are seldom those of a stay, and beside them a country is nobody's home.
  permits: visa, visas, permit, permits, valid, validity, immigration, work authorization,
    work authorisation, residence card, green card, blue card, employment pass, skilled worker,
    esta, h-1b, h1b, l-1, l-1a, l-1b, b1 b2, b-1 b-2, evisa, entries, visum, visado, permis,
    aufenthaltstitel
  no_permit: none, not required, not needed, exempt, n a, na
  expiry: expiry, expire, expires, expired, expiration, exp date, valid until, valid till, valid to,
    valid through, valid thru, good until, good through
  # A column headed so holds the permit's last day, which leaves any other to the stay.
  permit_ends: visa expiry, visa expires, visa expiration, visa end, visa valid until, visa valid to,
    permit expiry, permit expires, permit expiration, permit end, permit valid until, permit valid to
  # A staff list gives the expiry of these, which says nothing about its Country column.
  staff_papers: passport, contract, probation, licence, license
  # Dates under these are days of travel, whatever stands beside them.
  movement: arrive, arrives, arrived, arriving, arrival, depart, departs, departed, departing,
    departure, return, returns, returned, returning, back, left, entry, entered, exit, in, out,
    checkin, checkout, outbound, inbound, trip, travel, travelled, traveled, anreise, abreise,
    assignment, secondment, posting, deployment
  # Headings that suggest a staff list, in which Start Date is the first day of a job.
  jobs: job title, position, employment type, employment status, reports to, salary
  # In a staff list, these are where someone lives.
  locations: location, work location, city, state, country, country code
  # Under these headings, Daytally's own, codes follow ISO 3166.
  iso_coded: place, home, workplace
  # Under either of these a lone date is the whole trip; under Arrival, it is only the start.
  # No staff list has a column of the first kind.
  of_travel: dates, when, date range, travel date, travel dates, trip date, trip dates,
    dates of travel, date of travel, dates of trip, date of trip
  bare_dates: date, day, period, datum
  # Beside a last day, a column of dates headed so may overrule it.
  overruling: extended to, extended until, extension, revised end, revised return, new end, new return
  # In a note, these put the last day in doubt.
  replanned: extended, cut short, left early, returned early, back early, stayed on, stayed longer
  # A merchant's address is not where the buyer was, nor is the day of payment a day of travel.
  purchases: merchant, expense type, expense category, expense date, transaction date
  "yes": yes, y, true, 1, x
  "no": no, n, false, 0
  cancelled: cancelled, canceled, void, voided, refunded, rejected, declined, denied, not taken,
    no show, refund, withdrawn, rescinded, deleted, cxl, cxld
  # In a remark, these put a row in doubt.
  called_off: cancelled, canceled, called off, postponed, not taken, no show, did not travel,
    didn't travel, did not go, didn't go, not attending, not going
  # So do these, where they are all that the cell says.
  unsettled: tentative, provisional, proposed, requested, draft, on hold, unconfirmed, not confirmed,
    not approved, pending approval, awaiting approval, pending, tbc, virtual, maybe
  # And these, anywhere in a status.
  undecided: awaiting, expired, exchanged
  # Any other status is pointed out, since each system has its own words for a trip called off.
  going_ahead: booked, confirmed, ticketed, issued, approved, accepted, complete, completed, done,
    flown, travelled, traveled, modified, changed, active, in progress, planned, upcoming,
    stayed, successfully completed
  # Any column headed with one of these may say what became of a booking.
  statuses: status
  kinds: type, transaction
  amounts: fare, airfare, amount, cost, price, spend
  # A number under one of these says how many days were not work, but not which.
  days_off: personal days, vacation days, leave days, pto days, days off
  # A date or a Yes under one of these suggests that the booking was called off.
  cancellation_marks: cancellation date, cancel date, cancelled on, canceled on, date cancelled,
    date canceled, cancelled date, canceled date, refund date, refunded, void date, voided
  # In a rota these stand where a place would, and each is also some airfield's code.
  no_place: off, out, vac, ill, loa, rdo, rig, air, car, bus, all, yes
  # Under Reason, OpenFlights writes L for leisure, and myFlightradar24 writes 1.
  leisure_codes: l, 1
  no_purpose: other, unknown, none, n/a, nan, null, o, 0, 4
  personal: personal, personal trip, personal travel, private, leisure, vacation, holiday, holidays,
    pto, annual leave, personal leave, personal vacation, family holiday, family vacation
  rerouted: diverted, diversion, rerouted
  ditto: ditto, same, same as above, as above
  still_there: open, ongoing, present, current, still there, tbd, tbc, n/a, none, null
  totals: total, totals, grand total, subtotal, nil return
  arrivals: arrival
  departures: departure
  # In a calendar event's title: words that make it a trip, and all that may surround its place.
  trips: trip, travel, travelling, traveling
  travel: trip, travel, travelling, traveling, visit, visiting, stay, onsite, offsite, vacation,
    holiday, business, work, personal, ooo, in, to, at, for
