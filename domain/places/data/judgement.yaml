# Where population misjudges what people mean. Run scripts/build_places.py after any change here.

# The meaning that nearly everyone has in mind. It is taken, and the card says so.
defaults:
  AU: Perth, Melbourne, Sydney
  CA-NS: Halifax
  CA-BC: Vancouver
  CA-QC: Quebec
  CA-NL: St. John's
  CL: Santiago, Valparaíso
  DE: Heidelberg, Muenster
  ES: Valencia, Barcelona, Granada, Zaragoza, Pamplona
  FR: Marseilles
  GB: Manchester, Bristol, Oxford, Aberdeen, Reading, Brighton, York, Newcastle, Southampton, Bath,
    Dundee, Norwich, Croydon, Hull
  GR: Athens
  IE: Shannon
  IN: Hyderabad, Kochi
  IT: Roma, Naples, Venice, Florence, Bari, Parma
  LK: Colombo
  MX: Cancún
  NZ: Wellington
  PA: Panama City
  PK: Islamabad
  PR: San Juan
  US-CA: San Francisco, San Diego, Los Angeles, San Mateo, Santa Monica, Santa Barbara, Irvine,
    Oakland, Berkeley, Pasadena, Long Beach, Mountain View, Palm Springs, Redwood City,
    Santa Clara, Santa Ana, Hollywood
  US-CO: Aspen, Vail, Boulder
  US-CT: Hartford, Stamford, Bridgeport, New Haven
  US-FL: Jacksonville
  US-IA: Des Moines
  US-ID: Boise
  US-AL: Huntsville, Montgomery
  US-MN: St. Paul
  US-MO: St. Louis
  US-NC: Charlotte
  US-NJ: Newark, Princeton, Jersey City, Hoboken, Trenton
  US-NM: Santa Fe
  US-NY: Albany, Syracuse, Buffalo
  US-NY-NYC: New York, Manhattan, Brooklyn, Queens
  US-OH: Columbus, Cleveland
  US-RI: Providence
  US-TX: San Antonio, El Paso, Frisco, Brownsville
  US-WA: Redmond, Bellevue
  US-WI: Madison

# Names that are asked about, with the meanings to offer.
ask:
  Alexandria: EG, US-VA
  Arlington: US-VA, US-TX
  BAL: US-MD, TR
  BJ: CN, BJ
  Birmingham: GB, US-AL
  CA: US-CA, CA
  Cali: US-CA, CO
  Cambridge: GB, US-MA
  Columbia: US-SC, US-MO, US-MD, CO
  Congo: CD, CG
  Cordoba: ES, AR
  DBN: ZA, US-GA
  DE: DE, US-DE
  Georgia: US-GA, GE
  IN: IN, US-IN
  JHB: ZA, MY
  Jersey: US-NJ, JE
  Kansas City: US-MO, US-KS
  La Palma: ES, US-CA
  La Rioja: ES, AR
  Lorraine: FR, CA-QC
  MUM: IN, MV
  NI: GB, NI
  Navarre: ES, US-FL
  Ontario, CA: US-CA, CA-ON
  Parana: BR, AR
  Portland: US-OR, US-ME
  SA: ZA, SA
  SD: US-SD, US-CA
  SH: CN, SH
  SZ: CN, SZ
  San Jose: US-CA, CR
  Santa Catarina: BR, MX
  St. Petersburg: US-FL, RU
  St. Thomas: VI, CA-ON
  Suffolk: GB, US-VA, US-NY
  Surrey: GB, CA-BC
  VAN: CA-BC, TR
  Victoria: CA-BC, AU, SC
  Washington: US-DC, US-WA
  Zeeland: NL, US-MI

# Two letters that are a country before they are a Canadian province.
country_codes: NL, SK, PE, NU, YT

# Any other code that is both an airport's and a country's is asked about: ITA is seldom Itacoatiara.
airports_before_countries: ALA, ALB, AUS, BGR, BLR, COK, CXR, FRA, HND, IND, LCA, MAF, MCO, MLI, NCL, PER,
  PHL, SYR

# Old flight logs still hold these. Each leads to the airport that now serves the city.
former_airport_codes:
  ADA: COV
  HBE: ALY
  PBI: DJT

# Airports that the source puts in the wrong jurisdiction, and codes that it lacks.
airports:
  DCA: US-VA
  IAD: US-VA
  JFK: US-NY-NYC
  LGA: US-NY-NYC
  LYR: SJ
  SXF: DE
  TSE: KZ
  TXL: DE
  WAS: US-DC

# The five boroughs, as latitude and longitude.
new_york_city: [[40.915, -73.915], [40.905, -73.86], [40.893, -73.825], [40.87, -73.775],
  [40.80, -73.77], [40.782, -73.745], [40.752, -73.70], [40.73, -73.705], [40.722, -73.73],
  [40.65, -73.725], [40.635, -73.765], [40.61, -73.748], [40.595, -73.738], [40.53, -73.94],
  [40.48, -74.27], [40.66, -74.22], [40.76, -74.02]]

# Dictionary words that nearly always mean the place.
plain_places: Anchorage, Berlin, Bologna, Bordeaux, Boston, Brazil, Buffalo, Canada, Chile, China,
  Cologne, Hamburg, Holland, Japan, Lima, Manhattan, Manila, Morocco, Oxford, Panama, Phoenix, Queens,
  Shanghai, Stateside, Turkey, Wales, Wellington

# Smaller places that are dictionary words, but are meant when they follow "to" with a capital.
word_places: Aspen, Bend, Boulder, Butte, Concord, Cork, Limerick, Providence, Vail

# Places that are also people's names.
personal_names: Adelaide, Alexandria, Allen, Anderson, Augusta, Aurora, Austin, Brandon, Brittany,
  Carolina, Chad, Chandler, Charlotte, Dakota, Dallas, Devon, Eugene, Florence, Georgia, Gilbert,
  Hamilton, Henderson, Irving, Israel, Jackson, Jordan, Lincoln, Madison, Nancy, Orlando, Regina,
  Salvador, Santiago, Savannah, Sofia, Sydney, Tyler, Victoria, Virginia, Warren

# Words of the calendar and the office, firms, fairs and names, that are not places unless an area follows.
not_places: January, February, March, April, May, June, July, August, September, October, November,
  December, Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Mon, Tue, Tues, Wed, Thu,
  Thur, Thurs, Fri, Sat, Sun, Monday, Friday, Sunday, Christmas, Easter, PTO, OOO, WFH, CEO, CFO,
  CTO, COO, ETA, ETD, EOD, EOW, EOM, FYI, TBD, TBC, TBA, BTW, PLS, THX, SPT, SRT, IRS, PDF, CSV,
  YTD, API, CRM, ERP, SAP, AWS, IBM, KPI, QBR, SKO, NDA, LLC, LTD, INC, GMT, UTC, EST, PST, CET,
  ABB, ABC, ACS, APS, BNP, EDF, IMF, ISE, ITB, MSC, MWC, NBC, WEF, Hitachi, Toyota, CBD, MTD, OPS, QTD, SIM, ETR,
  David, Mary, Elizabeth, George, Gary, Nelson, Norman, Lawrence, Martin, Paul, Tom, Dan, Ali, Sam,
  Man, Of, Date, Best, Holiday, Independence, Enterprise, Surprise, Mission, Centennial, Sale, Tours

# Codes that the word list holds, but that mean the place after "to" or in capitals.
plain_codes: LA, LAX, DC, NY, NJ, TX, FL, CT

# Codes that mean the place whenever they are in capitals, and never otherwise.
capital_codes: US
