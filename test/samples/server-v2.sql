SET client_encoding = 'UTF8';
CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin perform pg_notify('battleship', new.game || ' ' || new.number); return null; end $$;
CREATE TABLE public.events (
    game text NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    due double precision NOT NULL
);
CREATE TABLE public.listings (
    game text NOT NULL,
    host text,
    guest text,
    rules text NOT NULL,
    clock integer,
    opened double precision NOT NULL,
    list text,
    node text,
    until double precision NOT NULL
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    beat double precision NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    secret text NOT NULL,
    bot integer NOT NULL
);
CREATE TABLE public.ratings (
    player text NOT NULL,
    rules text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL
);
CREATE TABLE public.results (
    player text NOT NULL,
    at double precision NOT NULL,
    game text NOT NULL,
    rules text NOT NULL,
    opponent text NOT NULL,
    won integer NOT NULL,
    rating_before integer NOT NULL,
    rating_after integer NOT NULL
);
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
CREATE TABLE public.uptime (
    beat double precision NOT NULL,
    downtime double precision NOT NULL
);
CREATE TABLE public.waiting (
    preset text NOT NULL,
    game text NOT NULL
);
COPY public.events (game, number, body) FROM stdin;
7dUa4gHqw3yFKsZ6kNwAlg	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":45,"strangers":true,"listed":true,"salt":"NYKmGO0k9XwMHvfeAx1h0w","tokens":["6nv3kpTiKXUBMY_XsRSBCoh0ECifC8h2YxO_74BFT_k"],"players":["2xf02CxJTIID7Gy4vcz8iA",null],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798287727630}
7dUa4gHqw3yFKsZ6kNwAlg	1	{"at":1798287727689,"type":"join","token":"bVFW1GOnvZmdAJsD2gXtdkYHn4wIRJj-Jytt76ZVenY","player":"PU4JQGldXzKEsU2EKM0bBg"}
7dUa4gHqw3yFKsZ6kNwAlg	2	{"at":1798287727769,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
7dUa4gHqw3yFKsZ6kNwAlg	3	{"at":1798287727790,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
7dUa4gHqw3yFKsZ6kNwAlg	4	{"at":1798287727824,"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["J10"]}}
7dUa4gHqw3yFKsZ6kNwAlg	5	{"at":1798287727845,"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]}}
7dUa4gHqw3yFKsZ6kNwAlg	6	{"at":1798287727854,"type":"act","seat":1,"key":"k4","action":{"type":"resign"},"ratings":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}
HzsgBKcTJ3mTniuqv37_kQ	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":300,"strangers":true,"listed":true,"salt":"aYKIAySJLi1EK4PIGp9xSg","tokens":["qMb8mS_YGMPTr0H1pJgSiO7pEARtu0KBHuS-qm9DtrQ"],"players":["PU4JQGldXzKEsU2EKM0bBg",null],"first":0,"grace":60000,"earlierWins":[0,0],"at":1798287727877}
HzsgBKcTJ3mTniuqv37_kQ	1	{"at":1798287727921,"type":"join","token":"5Jedb2kb1hOUqoY8BEDRwGe-2Y6kNuDY82gYGha-4uE","player":"2xf02CxJTIID7Gy4vcz8iA"}
HzsgBKcTJ3mTniuqv37_kQ	2	{"at":1798287727945,"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
HzsgBKcTJ3mTniuqv37_kQ	3	{"at":1798287727963,"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]}}
HzsgBKcTJ3mTniuqv37_kQ	4	{"at":1798287728001,"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["J10"]}}
HzsgBKcTJ3mTniuqv37_kQ	5	{"at":1798287728036,"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]}}
DpOlSIxOALzfbiU1Xpi0eA	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"clock":45,"strangers":true,"listed":true,"salt":"M4tFwP0ZYRSN-KULA8UH0A","tokens":["-g3aZvW_ncXM0W8geJaJSTcIBBNgIwTW9Du-UFNPW7I"],"players":["2xf02CxJTIID7Gy4vcz8iA",null],"first":1,"grace":60000,"earlierWins":[0,0],"at":1798287728061}
\.
COPY public.games (id, due) FROM stdin;
7dUa4gHqw3yFKsZ6kNwAlg	1798287817689
HzsgBKcTJ3mTniuqv37_kQ	1798288027921
DpOlSIxOALzfbiU1Xpi0eA	1798892528061
\.
COPY public.listings (game, host, guest, rules, clock, opened, list, node, until) FROM stdin;
HzsgBKcTJ3mTniuqv37_kQ	PU4JQGldXzKEsU2EKM0bBg	2xf02CxJTIID7Gy4vcz8iA	{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"}	300	1798287727877	games	\N	1798287787877
DpOlSIxOALzfbiU1Xpi0eA	2xf02CxJTIID7Gy4vcz8iA	\N	{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"}	45	1798287728061	challenges	\N	1798287788061
\.
COPY public.nodes (id, beat) FROM stdin;
7wPnY_GZ	1798287727486
\.
COPY public.players (id, name, name_key, secret, bot) FROM stdin;
2xf02CxJTIID7Gy4vcz8iA	Ада	АДА	gBRK4x3TAusZzj4EkY7ncjKBxBCE1r43FxjLYH0loiU	0
PU4JQGldXzKEsU2EKM0bBg	Sonar	SONAR	8rwZX28ZokfVdL3P1Uc66xpUTbx8Onm7AzpYPusWtWY	1
\.
COPY public.ratings (player, rules, rating, deviation, volatility, games, wins) FROM stdin;
2xf02CxJTIID7Gy4vcz8iA	classic	1662.3108939062977	290.31896371798047	0.05999967537233814	1	1
PU4JQGldXzKEsU2EKM0bBg	classic	1337.6891060937023	290.31896371798047	0.05999967537233814	1	0
\.
COPY public.results (player, at, game, rules, opponent, won, rating_before, rating_after) FROM stdin;
2xf02CxJTIID7Gy4vcz8iA	1798287727860	7dUa4gHqw3yFKsZ6kNwAlg	classic	PU4JQGldXzKEsU2EKM0bBg	1	1500	1662
PU4JQGldXzKEsU2EKM0bBg	1798287727860	7dUa4gHqw3yFKsZ6kNwAlg	classic	2xf02CxJTIID7Gy4vcz8iA	0	1500	1338
\.
COPY public.schema_version (version) FROM stdin;
1
2
\.
COPY public.uptime (beat, downtime) FROM stdin;
1798287727486	0
\.
COPY public.waiting (preset, game) FROM stdin;
\.
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_secret_key UNIQUE (secret);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, rules);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (player, at, game);
ALTER TABLE ONLY public.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (preset);
CREATE INDEX games_due ON public.games USING btree (due);
CREATE INDEX listings_guest ON public.listings USING btree (guest);
CREATE INDEX listings_host ON public.listings USING btree (host);
CREATE INDEX listings_list ON public.listings USING btree (list, opened, game);
CREATE INDEX ratings_order ON public.ratings USING btree (rules, rating, player);
CREATE TRIGGER announce AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.announce();
