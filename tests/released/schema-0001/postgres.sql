--
-- PostgreSQL database dump
--

\restrict y5eN561aB1fiFldfPx9KcBmaIXYpVnSPFBP0btWYbl4nujbBP6JieKLukRpDB6E

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    game bigint NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    kind smallint NOT NULL,
    seat smallint,
    text text
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    key bigint NOT NULL,
    id text NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL,
    rules_version smallint NOT NULL,
    roster text,
    setup text NOT NULL
);


--
-- Name: games_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_key_seq OWNED BY public.games.key;


--
-- Name: games key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN key SET DEFAULT nextval('public.games_key_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text) FROM stdin;
1	1	56	0	0	blue-star@B8
1	2	56	0	1	green-7@C7
1	3	78	0	0	blue-5@A5
1	4	78	0	1	green-8@C8
1	5	91	0	0	red-9@F9
1	6	91	0	1	green-C@C9
1	7	103	0	0	red-moon@C6
1	8	103	0	1	green-D@D8
1	9	116	0	0	blue-4@E4
1	10	116	0	1	green-B@B7
1	11	124	0	0	blue-B@B2
1	12	124	0	1	green-9@B9
1	13	136	0	0	blue-H@H2
1	14	136	0	1	green-A@A9
1	15	142	0	0	red-I@I7
1	16	142	0	1	green-moon@B6
1	17	152	0	0	blue-heart@E1
1	18	152	0	1	green-5@B5
1	19	164	0	0	blue-1@H1
1	20	164	0	1	green-joker@D9
1	21	176	0	0	red-square@I5
1	22	176	0	1	green-H@H7
1	23	188	0	0	blue-square@H5
1	24	188	0	1	green-triangle@H8
1	25	204	0	0	red-H@H8
1	26	204	0	1	green-star@A8
1	27	214	0	0	red-2@E2
1	28	214	0	1	green-1@I1
1	29	222	0	0	red-C@C3
1	30	222	0	1	green-2@I2
1	31	229	0	0	red-G@G9
1	32	229	0	1	green-I@I3
1	33	238	0	0	blue-6@D6
1	34	238	0	1	green-E@E9
1	35	245	0	0	blue-E@E5
1	36	245	0	1	green-square@I4
1	37	252	0	0	red-diamond@G3
1	38	252	0	1	green-3@H3
1	39	256	0	0	blue-triangle@G7
1	40	256	0	1	green-4@H4
1	41	262	0	0	blue-A@A2
1	42	262	0	1	green-G@G4
1	43	268	0	0	blue-diamond@G1
1	44	268	0	1	green-club@D7
1	45	271	0	0	red-4@C4
1	46	271	0	1	green-spade@F4
1	47	275	0	0	red-F@F3
1	48	275	0	1	green-6@H6
1	49	281	0	0	red-star@C8
1	50	281	0	1	yellow-7@A7
1	51	285	0	0	blue-I@I8
1	52	285	0	1	yellow-joker@A6
1	53	289	0	0	red-triangle@G8
1	54	289	0	1	yellow-4@D4
1	55	292	0	0	blue-D@D2
1	56	292	0	1	yellow-3@D3
1	57	296	0	0	blue-joker@A3
1	58	296	0	1	yellow-8@E8
1	59	301	0	0	blue-sun@A1
1	60	301	0	1	yellow-G@G5
1	61	305	0	0	blue-moon@B4
1	62	305	0	1	yellow-square@G6
1	63	309	0	0	red-5@F5
1	64	309	0	1	yellow-club@F8
1	65	312	0	0	blue-9@E9
1	66	312	0	1	yellow-I@I9
1	67	316	0	0	blue-2@G2
1	68	316	0	1	yellow-9@H9
1	69	321	0	0	red-club@F8
1	70	321	0	1	yellow-spade@D5
1	71	327	0	0	red-7@A7
1	72	327	0	1	yellow-heart@E3
1	73	334	0	0	blue-F@F6
1	74	334	0	1	yellow-C@C5
1	75	341	0	0	red-heart@F2
1	76	341	0	1	yellow-B@B3
1	77	344	0	0	blue-club@F7
1	78	344	0	1	yellow-D@D1
1	79	348	0	0	blue-3@B3
1	80	348	0	1	yellow-6@E6
1	81	351	0	0	red-3@H3
1	82	351	0	1	yellow-1@C1
1	83	355	0	0	red-B@B5
1	84	355	0	1	yellow-sun@B1
1	85	360	0	0	blue-8@A8
1	86	360	0	1	yellow-5@E5
1	87	363	0	0	red-6@A6
1	88	363	0	1	yellow-F@F6
1	89	370	0	0	red-E@E3
1	90	370	0	1	yellow-E@E7
1	91	375	0	0	red-joker@I9
1	92	375	0	1	yellow-2@C2
1	93	379	0	0	red-A@A4
1	94	379	0	1	yellow-triangle@I9
1	95	382	0	0	red-D@D1
1	96	382	0	1	yellow-H@H5
1	97	382	3	\N	\N
2	1	9	1	1	["\\u0636\\u064a\\u0641","ptT7BSFe5NmyJ0/WqoUZVYBupB1uHqvyrZbGARZ3zv8="]
2	2	35	0	0	exchange:red-10-square
2	3	54	0	1	yellow-20-cross@1,-1
2	4	76	0	2	exchange:red-20-cross
2	5	76	0	3	brown-40-cross@2,0
2	6	76	0	3	take@2,0
2	7	88	0	2	take@2,2
2	8	104	0	1	take@2,1
2	9	113	2	2	resigned
2	10	137	0	0	red-40-circle@-1,0
2	11	146	0	0	take@-1,0
2	12	146	0	3	take@0,0
2	13	161	0	1	yellow-40-circle@0,-1
2	14	161	0	2	yellow-10-circle@-1,-1
2	15	161	0	2	take@-1,-1
2	16	172	0	1	take@0,-1
2	17	190	0	0	take@1,-1
2	18	190	0	3	blue-20-triangle@1,-1
2	19	190	0	3	take@1,-1
2	20	190	0	2	take@1,0
2	21	202	0	0	exchange:brown-10-triangle
2	22	219	0	1	blue-40-circle@1,0
2	23	219	0	2	yellow-30-square@0,1
2	24	219	0	3	exchange:blue-10-triangle
2	25	234	0	0	brown-40-square@0,2
2	26	247	0	1	yellow-40-triangle@-1,1
2	27	247	0	2	yellow-40-square@1,2
2	28	247	0	2	take@1,2
2	29	255	0	1	take@0,2
2	30	255	0	3	exchange:green-10-cross
2	31	268	0	0	blue-10-cross@2,0
2	32	277	0	1	yellow-20-triangle@1,2
2	33	277	0	2	red-40-cross@-1,0
2	34	277	0	3	brown-30-cross@2,-1
2	35	284	0	0	brown-40-circle@-1,2
2	36	293	0	1	green-40-cross@-1,-1
2	37	298	0	1	take@-1,-1
2	38	306	0	0	take@-1,2
2	39	306	0	3	take@-1,0
2	40	306	0	2	take@-1,1
2	41	306	0	2	green-40-square@0,0
2	42	306	0	3	green-30-circle@2,-2
2	43	313	0	0	brown-20-cross@1,3
2	44	323	0	1	exchange:red-0
2	45	323	0	2	yellow-10-cross@3,0
2	46	323	0	2	take@3,0
2	47	330	0	1	take@0,0
2	48	330	0	3	exchange:brown-10-circle
2	49	340	0	0	brown-20-circle@1,-1
2	50	346	0	0	take@1,-1
2	51	346	0	3	take@1,3
2	52	346	0	2	take@1,2
2	53	356	0	1	green-10-circle@3,-2
2	54	365	0	1	take@3,-2
2	55	376	0	0	take@2,-2
2	56	376	0	2	brown-0@3,-1
2	57	376	0	3	exchange:green-30-square
2	58	379	0	0	brown-30-circle@0,2
2	59	392	0	1	yellow-20-square@-1,1
2	60	397	0	1	take@-1,1
2	61	397	0	2	yellow-30-cross@2,-2
2	62	397	0	2	take@2,-2
2	63	397	0	3	brown-30-triangle@0,3
2	64	397	0	3	take@0,3
2	65	397	0	2	take@0,2
2	66	407	0	1	take@0,1
2	67	417	0	0	green-10-square@0,1
2	68	429	0	1	blue-10-square@2,1
2	69	433	0	1	mark:column
2	70	440	0	1	take@2,1
2	71	440	0	2	blue-30-circle@2,1
2	72	440	0	3	exchange:green-20-cross
2	73	448	0	0	red-40-square@0,2
2	74	460	0	1	yellow-20-circle@2,2
2	75	460	0	2	brown-30-square@2,-2
2	76	460	0	2	take@2,-2
2	77	465	0	1	take@2,2
2	78	472	0	0	take@2,1
2	79	472	0	3	green-20-square@-1,2
2	80	484	0	0	red-10-cross@2,-2
2	81	498	0	1	blue-30-square@1,2
2	82	505	0	1	take@1,2
2	83	505	0	2	green-0@-1,1
2	84	505	0	3	red-20-circle@-1,3
2	85	515	0	0	exchange:green-20-circle
2	86	525	0	1	exchange:blue-20-cross
2	87	525	0	2	red-30-cross@0,3
2	88	525	0	3	yellow-30-circle@1,-1
2	89	540	0	0	blue-10-circle@0,-1
2	90	548	0	1	green-0@-2,1
2	91	555	0	1	take@-2,1
2	92	572	0	0	take@-1,1
2	93	572	0	2	yellow-10-triangle@-1,-1
2	94	572	0	2	take@-1,-1
2	95	585	0	1	take@0,-1
2	96	601	0	0	take@1,-1
2	97	601	0	3	take@3,-1
2	98	601	0	3	yellow-10-square@-2,2
2	99	613	0	0	red-10-circle@1,3
2	100	637	0	1	exchange:green-10-cross
2	101	637	0	2	red-20-cross@1,2
2	102	637	0	3	brown-10-circle@0,0
2	103	652	0	0	blue-30-cross@1,-2
2	104	667	0	1	green-20-cross@0,-2
2	105	667	0	2	green-10-triangle@0,-1
2	106	667	0	2	take@0,0
2	107	676	0	1	take@0,3
2	108	694	0	0	take@0,-1
2	109	694	0	3	take@0,1
2	110	694	0	2	take@0,-2
2	111	694	0	3	brown-10-triangle@-2,1
2	112	707	0	0	red-20-triangle@-3,1
2	113	724	0	1	red-10-square@0,1
2	114	728	0	1	take@0,1
2	115	728	0	2	red-0@0,3
2	116	728	0	3	yellow-30-triangle@-3,0
2	117	742	0	0	blue-10-triangle@-3,-1
2	118	751	0	1	red-40-triangle@-2,0
2	119	751	0	2	red-10-triangle@-2,3
2	120	751	0	3	yellow-40-cross@0,0
2	121	765	0	0	green-10-cross@-1,1
2	122	785	0	1	discard:brown-0
2	123	785	0	2	green-20-circle@2,2
2	124	785	0	2	take@-2,2
2	125	794	0	1	take@2,2
2	126	810	0	0	take@0,2
2	127	810	0	3	blue-20-cross@0,-2
2	128	810	0	3	take@0,-2
2	129	810	0	2	take@1,-2
2	130	822	0	1	take@2,-2
2	131	841	0	0	green-30-square@2,-2
2	132	841	3	\N	\N
4	1	4	2	0	resigned
4	2	4	3	\N	cancelled
5	1	23	0	0	brown-30-cross@0,-1
5	2	407	0	1	yellow-40-square@1,2
5	3	415	0	1	take@1,2
5	4	425	0	2	blue-40-cross@2,0
5	5	433	0	0	blue-40-square@3,0
5	6	440	0	0	take@3,0
5	7	446	0	2	take@2,0
5	8	492	0	1	green-0@-1,0
5	9	498	0	2	yellow-20-triangle@3,1
5	10	511	0	0	green-40-square@2,3
5	11	538	0	1	red-20-triangle@3,2
5	12	579	0	1	take@3,1
6	1	6	1	1	["guest","DpDb/V4rzerK/HOFEhD1/u4oAocpte6ZRyy/Oq2DJBE="]
3	1	750	2	0	timeout
3	2	750	3	\N	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, roster, setup) FROM stdin;
1	f985f10e445fc4d52e6efd5c8457dfab	blockers	finished	1798872123271	1	[{"name":"\\u5148\\u624b","bot":null,"open":false,"forfeit":null},{"name":null,"bot":"greedy","open":false,"forfeit":null}]	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"aHlDY4g6DQwb5SLRuOXNnyG473rgyd+3HRa3qAVb0Eo="],[null,"greedy",false,null]],"deal":["9 B G H moon square I star 2 C 4 diamond triangle 5 F 6 3 7 club heart D E sun 8 spade joker A 1","7 9 triangle C D 8 A B H 3 joker moon 5 2 1 star sun heart square I E G 4 diamond club spade F 6","star 9 5 H 4 B 1 3 heart 6 triangle square sun E diamond A 2 I D joker moon spade 8 F G club C 7","7 4 diamond joker 8 3 G star triangle square I club 9 spade B heart C 6 D 5 1 sun F moon E 2 H A"],"salt":"344bdac0e46b10d74bc1ae47b60c136b","secret":"ee5E6Hw3HpMX4gznVwYpedE8NlZVXMXHYAHQPnuKx/E=","preset":false,"clock":null,"public":true}
6	c5a257321ded939c80e61723d1497d7c	blockers	waiting	1798872125166	1	[{"name":"host","bot":null,"open":false,"forfeit":null},{"name":"guest","bot":null,"open":false,"forfeit":null},{"name":null,"bot":null,"open":true,"forfeit":null}]	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"9VnhA8bAOArRbNfd/6Lw1HnzlIHqRk3BoG0a6uBBYCE="],[null,null,true,null],[null,null,true,null]],"deal":["heart H 9 5 spade 1 3 club diamond moon 6 F 2 triangle E 8 D square G A C B I 4 joker sun 7 star","G moon diamond D 1 6 F I 3 8 club 2 heart 5 H spade star square joker triangle 9 7 E 4 C sun B A","moon joker D 3 2 B 6 sun 7 diamond 1 club 9 heart square H A spade E C star 4 8 G I triangle F 5"],"salt":"f0bddf605f66e93e1adc9ee756876ed2","secret":"5nNDJvy+DeGgdYIw2leSmliYTlKGXb+1f3gQsr2153Q=","preset":false,"clock":null,"public":true}
2	715bd92cfcffa8a49e77e6839b2b025e	m	finished	1798872123658	1	\N	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"FPnHrJs6Hslb94PJ3Amn/axyhLAtv5rWUG7L6VwfEzg="],[null,null,true,null],[null,null,false,"jn56UmILzdNKxVIvaDkul2KmMT593GAndYJlUPdxKPM="],[null,"random",false,null]],"deal":["green-40-circle brown-20-triangle blue-20-square brown-40-triangle blue-0 red-10-circle brown-40-square red-10-square red-40-circle yellow-40-circle yellow-20-triangle yellow-20-cross green-10-circle yellow-10-circle red-20-cross yellow-30-square green-0 brown-10-circle brown-40-cross blue-20-triangle blue-10-triangle brown-10-triangle green-40-cross green-10-triangle brown-30-triangle brown-40-circle blue-40-circle yellow-40-square green-10-cross red-10-cross yellow-40-triangle red-40-cross brown-30-cross blue-10-cross blue-20-cross red-10-triangle green-30-circle brown-20-circle yellow-20-square green-40-square green-20-cross brown-20-cross red-0 yellow-10-cross green-30-square green-20-circle blue-10-square brown-0 yellow-40-cross brown-30-circle brown-0 yellow-30-cross yellow-30-triangle green-10-square yellow-20-circle blue-30-circle yellow-30-circle red-40-square blue-30-square brown-30-square green-20-square red-20-triangle red-40-triangle red-30-cross red-20-circle blue-10-circle green-0 yellow-10-triangle yellow-10-square blue-30-cross"],"salt":"ae3b5acd9060448b83668fc5cc6e643a","secret":"HLsRxhS/lf8MM0c+E7Oy5zrXwEESHBjTpBUk0695uPs=","preset":false,"clock":null,"public":false}
4	3743714b96ed7275dc2109c1436235ea	m	finished	1798872124565	1	[{"name":null,"bot":null,"open":false,"forfeit":"resigned"},{"name":null,"bot":null,"open":true,"forfeit":null}]	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"4Qmj5PwXj57LrekL1ItasoXAdyyfGpd+fR5D1fTeLQ4="],[null,null,true,null]],"deal":["green-10-circle red-40-square yellow-20-cross red-30-circle green-40-triangle brown-10-square yellow-0 blue-10-circle brown-40-cross yellow-40-circle yellow-20-circle green-10-cross yellow-20-square blue-40-cross brown-40-triangle red-40-circle brown-20-cross blue-30-cross green-0 red-40-cross blue-30-triangle green-30-triangle yellow-10-circle green-0 yellow-30-square blue-20-circle blue-0 red-40-triangle yellow-40-triangle brown-20-circle yellow-0 blue-10-triangle green-20-triangle brown-20-triangle red-20-cross blue-20-square brown-10-cross yellow-10-square brown-20-square red-10-square green-30-cross blue-40-square green-10-square green-30-square green-10-triangle red-30-triangle yellow-40-cross green-40-square brown-40-square brown-30-square"],"salt":"724a3ef0ff1e92418fa6ee696302f534","secret":"heHgKtMYndDDlDDzqr9ASw2rTMGh3/0+ideX1skLFrs=","preset":false,"clock":null,"public":true}
5	b805caab919ecaf500e72ea5b1daf108	m	playing	1798872124579	1	[{"name":null,"bot":null,"open":false,"forfeit":null},{"name":null,"bot":"search","open":false,"forfeit":null},{"name":null,"bot":null,"open":false,"forfeit":null}]	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"W1GlJgrMmhQqdjlzOP70JFf/2twjTqFD7rmagW/S8Xg="],[null,"search",false,null],[null,null,false,"Jk4HOb6+CZlV9s/DBhjEIStvoK1gkOtYeX+g8iDEquI="]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"07f67130144ef4cc0b80aa9ea1fd700e","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true}
3	280beab76fd03ce5d77784d2f5fff7fb	blockers	finished	1798872124504	1	\N	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"xhYxa2TyYuz3giuk5zRDyXejUhJLUUIWfQvv/3DWz9Y="],[null,null,false,"PnLxL6K4Fs8SAA3IFj0PgLvxrrWuFlmf57JVLQX2evQ="]],"deal":["2 heart C G spade 7 H joker star A square F moon triangle 3 E 5 4 6 1 club 8 9 B D sun I diamond","star 3 club 8 E 2 H 7 9 D sun spade joker triangle heart moon 5 1 I B C 4 A diamond 6 G square F"],"salt":"3c7806926b06bb59972fc41f9320bdc3","secret":"ZbfLcmG/76iu7LX8b2gEYr26pzjV9otRmCIzOaZ6EX8=","preset":false,"clock":0.01,"public":false}
\.


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 6, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);


--
-- Name: games games_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_id_key UNIQUE (id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (key);


--
-- Name: listed_by_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_game_key ON public.games USING btree (game, key) WHERE (roster IS NOT NULL);


--
-- Name: listed_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_key ON public.games USING btree (key) WHERE (roster IS NOT NULL);


--
-- Name: listed_by_status_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_game_key ON public.games USING btree (status, game, key) WHERE (roster IS NOT NULL);


--
-- Name: listed_by_status_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_key ON public.games USING btree (status, key) WHERE (roster IS NOT NULL);


--
-- Name: events events_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict y5eN561aB1fiFldfPx9KcBmaIXYpVnSPFBP0btWYbl4nujbBP6JieKLukRpDB6E

