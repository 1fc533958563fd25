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
CREATE TABLE public.nodes (
    id text NOT NULL,
    beat double precision NOT NULL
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
5VMGjgdAoPQiXitF2ta7-Q	0	{"type":"open","rules":{"width":10,"height":10,"fleet":[{"name":"Carrier","size":5},{"name":"Battleship","size":4},{"name":"Cruiser","size":3},{"name":"Submarine","size":3},{"name":"Destroyer","size":2}],"touching":true,"turns":"alternate","reveal":"hit"},"first":0,"clock":null,"strangers":false,"grace":60000,"earlierWins":[0,0],"salt":"gwzVTjrXarQDunwUywYqhg","tokens":["tBhWxQBRYiqvzORfD0I4Hp5bPdJ5RXRPL68GuBOUpDg"],"at":1798197857995}
5VMGjgdAoPQiXitF2ta7-Q	1	{"type":"join","token":"4lQX0gxvsU6piRRZ8leDs4_YKviBknpgISkRWllM6wA","at":1798197858062}
5VMGjgdAoPQiXitF2ta7-Q	2	{"type":"act","seat":0,"key":"k0","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]},"at":1798197858080}
5VMGjgdAoPQiXitF2ta7-Q	3	{"type":"act","seat":1,"key":"k1","action":{"type":"place","ships":[{"name":"Carrier","at":"A1","direction":"right"},{"name":"Battleship","at":"A3","direction":"right"},{"name":"Cruiser","at":"A5","direction":"right"},{"name":"Submarine","at":"A7","direction":"right"},{"name":"Destroyer","at":"A9","direction":"right"}]},"at":1798197858095}
5VMGjgdAoPQiXitF2ta7-Q	4	{"type":"arrive","seat":0,"node":"XEVEx8s9","at":1798197858143}
5VMGjgdAoPQiXitF2ta7-Q	5	{"type":"act","seat":0,"key":"0fe37aaf-bf44-43d0-995d-09d02b3bbe8b","action":{"type":"chat","text":"Ahoy, 你好"},"at":1798197858148}
5VMGjgdAoPQiXitF2ta7-Q	6	{"type":"act","seat":0,"key":"k2","action":{"type":"fire","cells":["A1"]},"at":1798197858161}
5VMGjgdAoPQiXitF2ta7-Q	7	{"type":"act","seat":1,"key":"k3","action":{"type":"fire","cells":["J10"]},"at":1798197858174}
5VMGjgdAoPQiXitF2ta7-Q	8	{"type":"act","seat":1,"key":"k4","action":{"type":"chat","phrase":"nice-shot"},"at":1798197858180}
5VMGjgdAoPQiXitF2ta7-Q	9	{"type":"leave","seat":0,"node":"XEVEx8s9","at":1798197858200}
\.
COPY public.games (id, due) FROM stdin;
5VMGjgdAoPQiXitF2ta7-Q	1798802657995
\.
COPY public.nodes (id, beat) FROM stdin;
\.
COPY public.schema_version (version) FROM stdin;
1
\.
COPY public.uptime (beat, downtime) FROM stdin;
1798197857892	0
\.
COPY public.waiting (preset, game) FROM stdin;
\.
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (preset);
CREATE INDEX games_due ON public.games USING btree (due);
CREATE TRIGGER announce AFTER INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.announce();
