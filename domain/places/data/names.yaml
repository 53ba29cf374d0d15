# Names that the sources lack. Run scripts/build_places.py after any change here.
# Every value is a list with commas between. A name of up to four capitals is a code.

# Other names for a whole jurisdiction.
nicknames:
  AE: UAE, Emirates
  BA: Bosnia
  CD: DRC, Democratic Republic of the Congo, Congo
  CG: Congo
  CH: Suisse, Schweiz
  CI: Ivory Coast
  CN: PRC, Mainland China, People's Republic of China
  CV: Cabo Verde
  CZ: Czech Republic, Czech Rep
  DE: Deutschland, West Germany
  ES: España
  GB: UK, the UK, Britain, Great Britain, United Kingdom of Great Britain and Northern Ireland
  HK: Hongkong, Hong Kong SAR
  IE: Eire, Republic of Ireland, ROI
  IT: Italia
  KR: Korea, Republic of Korea, Korea Republic of, S Korea
  MK: Macedonia
  MM: Burma
  MO: Macau
  NL: Holland, Nederland
  NZ: Aotearoa
  PH: Phillipines, Philipines
  RU: Russian Federation
  SA: KSA, Saudi
  SZ: Swaziland
  TL: East Timor
  TR: Turkey, Türkiye
  TT: Trinidad
  US: USA, the US, America, States, the States, Stateside, United States of America, US of A
  VA: Vatican, Holy See
  VI: USVI
  VN: Viet Nam
  ZA: RSA
  CA-AB: Alta
  CA-BC: Colombie-Britannique
  CA-NB: Nouveau-Brunswick
  CA-NL: Newfoundland, NFLD, Labrador
  CA-NS: Nouvelle-Écosse
  CA-NT: NWT
  CA-PE: PEI, Île-du-Prince-Édouard
  CA-SK: Sask
  US-CA: Calif
  US-CT: Conn, Conneticut
  US-DC: District of Columbia, Washington District of Columbia, Wash DC
  US-FL: Fla
  US-GA: Georgia
  US-MA: Massachusets, Massachussetts
  US-MN: Minn
  US-NJ: Jersey
  US-NY: New York, NYS, Upstate New York, Upstate NY, State of New York
  US-NY-NYC: NYC, Big Apple
  US-TN: Tenn, Tennesee
  US-WA: Washington, State of Washington

# Short forms that mean an area only after a town: "Guelph, Ont.", "Perth, WA".
qualifiers:
  AU: NSW, VIC, QLD, WA, SA, TAS, ACT, NT, Victoria
  CA-BC: CB
  CA-MB: Man
  CA-NS: NE
  CA-ON: Ont
  CA-QC: Que, PQ
  US-AL: Ala
  US-AZ: Ariz
  US-CO: Colo
  US-IL: Ill
  US-IN: Ind
  US-MA: Mass
  US-MI: Mich
  US-MS: Miss
  US-NV: Nev
  US-OK: Okla
  US-OR: Ore
  US-PA: Penn
  US-TX: Tex
  US-WA: Wash
  US-WI: Wis, Wisc

# Other names and well-known misspellings of a city, as "jurisdiction/label".
cities:
  AU/Melbourne: Melb
  BE/Bruges: Bruges
  ES/Las Palmas de Gran Canaria: Las Palmas
  MX/Silao de la Victoria: Silao
  BE/Brussels: Bruxelles
  BE/Ghent: Ghent
  BR/Rio de Janeiro: Rio
  CA-BC/Vancouver: VAN
  CA-ON/Toronto: GTA
  CA-QC/Montréal: MTL
  CA-QC/Quebec City: Quebec City, Quebec
  CH/Geneva: Genève, Genf
  CH/Lucerne: Lucerne
  CH/Sion: Sion
  CN/Beijing: BJ
  CN/Shanghai: SH
  CN/Shenzhen: SZ
  DE/Cologne: Cologne
  DE/Frankfurt: Frankfurt
  DE/Hanover: Hanover
  DE/Munich: München, Muenchen
  ES/Palma: Palma
  ES/Seville: Seville
  GB/Edinburgh: Edinborough
  GB/Hull: Hull
  GB/London: LDN
  GB/Newcastle: Newcastle
  IL/Tel Aviv: Tel Aviv
  IN/Bengaluru: Bangalore
  IN/Gurugram: Gurgaon
  IN/Chennai: Madras
  IN/Kochi: Cochin
  IN/Kolkata: Calcutta
  IN/Mumbai: Bombay, MUM
  MA/Marrakesh: Marrakech
  MX/Mexico City: CDMX
  MY/Kuala Lumpur: KL
  UA/Kyiv: Kiev
  US-AZ/Phoenix: Pheonix
  US-AZ/Tucson: Tuscon
  US-CA/Los Angeles: LA, Los Angelos
  US-CA/San Diego: SD
  US-CA/San Francisco: SF, San Fran, San Fransisco
  US-DC/Washington: Washington
  US-FL/Fort Lauderdale: Lauderdale
  US-GA/Atlanta: Hotlanta
  US-IL/Chicago: Chi-town, Chitown, Windy City
  US-IN/Indianapolis: Indy
  US-KS/Kansas City: KC
  NL/The Hague: Den Haag
  US-LA/New Orleans: NOLA, Big Easy
  US-MA/Boston: Beantown
  US-MD/Baltimore: BAL
  US-MI/Detroit: Motor City
  US-MN/Minneapolis: Mpls
  US-MO/Kansas City: KC, KCMO
  US-NM/Albuquerque: Albequerque
  US-NV/Las Vegas: Vegas
  US-NY-NYC/Bronx: Bronx
  US-NY-NYC/New York City: New York
  US-OH/Cincinnati: Cincy, Cincinatti
  US-PA/Philadelphia: Philly
  US-PA/Pittsburgh: Pittsburg
  US-TX/Austin: ATX
  US-TX/Houston: HTX
  US-UT/Salt Lake City: Salt Lake
  VN/Ho Chi Minh City: Saigon, HCMC, Ho Chi Minh
  ZA/Durban: DBN
  ZA/Johannesburg: Joburg, Jozi, JHB

# Parts of one jurisdiction.
regions:
  AT: Tyrol, Styria, Carinthia
  AU: NSW, QLD, New South Wales, Queensland,
    Western Australia, South Australia, Tasmania, Northern Territory
  BE: Flanders, Wallonia
  BR: Minas Gerais, Bahia
  CA-BC: Vancouver Island
  CA-NS: Cape Breton
  CH: Ticino, Vaud, Valais
  CN: Guangdong, Sichuan, Zhejiang, Jiangsu, Shandong, Fujian, Hainan, Hubei, Yunnan, Tibet,
    Inner Mongolia
  DE: Brandenburg, Westphalia, Bavaria, Bayern,
    Baden-Württemberg, Hesse, Hessen, Saxony, Lower Saxony, Thuringia,
    North Rhine-Westphalia, NRW, Rhineland, Ruhr, Black Forest, Schleswig-Holstein, Saarland
  ES: Asturias, Aragon, Andalucía, Catalonia,
    Andalusia, Galicia, Canary Islands, Canaries, Tenerife, Gran Canaria, Lanzarote,
    Fuerteventura, Mallorca, Majorca, Menorca, Ibiza, Balearics, Balearic Islands, Costa del Sol
  FR: Provence, Normandy, Brittany, Alsace, Burgundy, Corsica, Côte d'Azur, French Riviera,
    French Alps, South of France, Île-de-France, Loire Valley, La Défense, Sophia Antipolis
  GB: North Wales, South Wales, West Yorkshire, South Yorkshire, England, Scotland, Wales,
    Northern Ireland, Cornwall, Devon, Yorkshire, Cotswolds,
    Lake District, Midlands, Oxfordshire, Cambridgeshire, Bedfordshire, Hertfordshire, Berkshire,
    Hampshire, Lancashire, Canary Wharf, Heathrow, Gatwick, Stansted, Isle of Wight
  GR: Crete, Santorini, Mykonos, Corfu, Rhodes
  ID: Bali, Java, Sumatra
  IN: Karnataka, Maharashtra, Tamil Nadu, Telangana, Kerala, Gujarat, Goa, Rajasthan, Haryana,
    Uttar Pradesh, Andhra Pradesh, Madhya Pradesh, West Bengal, Odisha, Bihar, Assam, Delhi NCR
  IT: Lombardia, Tuscany,
    Sicily, Sardinia, Lombardy, Piedmont, Veneto, Puglia, Umbria, Lake Como, Amalfi Coast
  JP: Hokkaido, Okinawa, Kyushu, Kansai, Haneda
  MX: Baja California, Yucatán, Jalisco, Nuevo León, Quintana Roo, Cabo, Los Cabos
  MY: Penang, Sabah, Sarawak, Selangor, Johor
  NL: Schiphol
  PT: Algarve, Madeira, Azores
  SG: Changi
  SJ: Svalbard
  TZ: Zanzibar
  US-CA: Bay Area, SF Bay Area, San Francisco Bay Area, Silicon Valley, SoCal, NorCal,
    Orange County, Napa Valley, Inland Empire, Yosemite
  US-FL: Florida Keys, Tampa Bay, South Florida, Disney World
  US-HI: Maui, Oahu, Kauai, Big Island
  US-IL: O'Hare, Chicagoland
  US-MA: Cape Cod, Martha's Vineyard
  US-MN: Twin Cities
  US-NC: Research Triangle, Research Triangle Park, RTP, Raleigh-Durham, Outer Banks
  US-NJ: Jersey Shore, North Jersey, South Jersey
  US-NY: Long Island, Westchester, Hamptons, The Hamptons, Hudson Valley, Catskills
  US-NY-NYC: Wall Street, Lower Manhattan, LaGuardia
  US-TX: Dallas-Fort Worth, West Texas, East Texas, North Texas, South Texas
  US-VA: Northern Virginia, Dulles
  US-WY: Jackson Hole

# Areas that span jurisdictions, so that a stay there needs a question.
broad: Europe, EU, Schengen, Schengen Area, Schengen Zone, Asia, Africa, Oceania, Americas,
  North America, South America, Central America, Latin America, LATAM, EMEA, APAC, DACH, Benelux,
  Scandinavia, Nordics, Baltics, Balkans, Middle East, Far East, Southeast Asia, Caribbean, Alps,
  Gulf, Midwest, New England, East Coast, West Coast, Pacific Northwest, Carolina, Carolinas,
  Dakota, Dakotas, Tri-State, Lake Tahoe, Tahoe, Channel Islands, Virgin Islands, Patagonia,
  North Sea, Baltic Sea, Red Sea, Black Sea, Gulf of Mexico, Mediterranean, Atlantic, Pacific, Arctic
