--
-- PostgreSQL database dump
--

\restrict Gk1CTcKPiAXC7b2dXceC90YfDZgmh5eGYTfwEK4gdCIJqlxGvRzL5lCYHsb6Igs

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
-- Name: delays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.delays (
    number bigint NOT NULL,
    started bigint NOT NULL,
    ended bigint NOT NULL,
    kind text NOT NULL,
    games text NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    tournament text NOT NULL,
    player text NOT NULL,
    withdrawn_at bigint,
    absent boolean NOT NULL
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
-- Name: fixtures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fixtures (
    key bigint NOT NULL,
    tournament text,
    state text NOT NULL,
    game text NOT NULL,
    players text NOT NULL,
    ranks text,
    game_id text,
    finished_at bigint,
    rated bigint
);


--
-- Name: fixtures_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.fixtures_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: fixtures_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.fixtures_key_seq OWNED BY public.fixtures.key;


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
    setup text NOT NULL,
    summary text,
    listed smallint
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
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    name text NOT NULL,
    lower_name text NOT NULL,
    key_hash text,
    created_at bigint NOT NULL,
    address_hash text,
    disabled boolean NOT NULL,
    notices bigint NOT NULL
);


--
-- Name: rating_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_history (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    games integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    at bigint NOT NULL,
    game_id text NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    games integer NOT NULL,
    opponents text NOT NULL,
    cautious bigint NOT NULL
);


--
-- Name: revocations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revocations (
    count bigint NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    game bigint NOT NULL,
    player text NOT NULL,
    status text NOT NULL,
    public smallint NOT NULL,
    inviter text,
    notice bigint
);


--
-- Name: seeks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seeks (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    concurrent smallint NOT NULL,
    lapses_at bigint NOT NULL
);


--
-- Name: tilehall_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tilehall_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    key bigint NOT NULL,
    id text NOT NULL,
    organiser text NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL,
    games_planned integer NOT NULL,
    terms text NOT NULL
);


--
-- Name: tournaments_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tournaments_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tournaments_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tournaments_key_seq OWNED BY public.tournaments.key;


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    game bigint NOT NULL,
    started bigint NOT NULL,
    deadline bigint,
    check_at bigint,
    player text,
    notice bigint
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id bigint NOT NULL,
    vouched_until bigint NOT NULL
);


--
-- Name: fixtures key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures ALTER COLUMN key SET DEFAULT nextval('public.fixtures_key_seq'::regclass);


--
-- Name: games key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN key SET DEFAULT nextval('public.games_key_seq'::regclass);


--
-- Name: tournaments key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments ALTER COLUMN key SET DEFAULT nextval('public.tournaments_key_seq'::regclass);


--
-- Data for Name: delays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.delays (number, started, ended, kind, games) FROM stdin;
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, withdrawn_at, absent) FROM stdin;
82073951b52f52e0cea93e232a201014	greedy	\N	f
82073951b52f52e0cea93e232a201014	ada	\N	f
82073951b52f52e0cea93e232a201014	Bo	\N	f
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text) FROM stdin;
1	1	1129	0	0	square@H6
3	1	0	0	0	yellow-10-square@1,2
3	2	0	0	0	take@1,2
1	2	1145	0	1	9@B9
2	1	37	0	0	red-30-square@0,-1
2	2	37	0	1	blue-30-triangle@0,1
2	3	37	0	1	take@0,1
3	3	48	0	1	red-0@0,-1
3	4	48	0	0	red-30-cross@1,-1
1	3	1172	0	0	G@G6
3	5	76	0	1	red-40-cross@2,-1
2	4	86	0	0	take@0,-1
2	5	86	0	1	take@0,0
1	4	1216	0	1	4@F4
2	6	108	0	0	green-30-circle@3,1
2	7	108	0	1	yellow-20-square@1,-1
2	8	108	0	1	take@1,-1
3	6	113	0	1	take@0,-1
3	7	113	0	0	take@2,-1
1	5	1243	0	0	club@E7
3	8	134	0	1	take@1,-1
3	9	134	0	0	green-30-circle@0,1
2	9	140	0	0	take@1,0
2	10	140	0	1	take@1,1
1	6	1268	0	1	B@B4
2	11	157	0	0	green-0@2,0
2	12	157	0	1	green-20-circle@3,2
2	13	157	0	1	take@3,1
3	10	161	0	1	brown-10-square@1,2
1	7	1293	0	0	6@A6
3	11	178	0	1	take@1,0
3	12	178	0	0	take@1,2
3	13	178	0	0	green-20-circle@1,0
2	14	186	0	0	take@3,2
1	8	1313	0	1	7@G7
2	15	201	0	0	green-20-square@1,0
2	16	201	0	1	brown-0@2,-1
3	14	208	0	1	red-10-circle@1,2
3	15	208	0	0	yellow-20-circle@0,2
1	9	1336	0	0	3@C3
3	16	228	0	1	green-10-circle@0,-1
3	17	228	0	0	red-40-circle@0,3
3	18	228	0	0	take@0,3
2	17	235	0	0	green-0@0,0
2	18	235	0	1	brown-40-square@1,-1
1	10	1372	0	1	moon@B6
2	19	261	0	0	green-20-triangle@3,2
2	20	261	0	1	blue-10-triangle@3,1
3	19	268	0	1	take@0,1
3	20	268	0	0	take@0,2
1	11	1404	0	0	F@F6
3	21	294	0	1	take@0,-1
3	22	294	0	0	take@0,0
2	21	303	0	0	blue-20-square@4,2
2	22	303	0	1	blue-10-circle@4,1
2	23	303	0	1	take@4,1
1	12	1428	0	1	club@D8
2	24	321	0	0	take@3,1
3	23	325	0	1	brown-20-square@2,3
3	24	325	0	0	blue-10-circle@2,0
1	13	1458	0	0	2@B2
3	25	348	0	1	green-30-triangle@3,1
3	26	348	0	0	blue-30-circle@4,1
2	25	356	0	0	yellow-10-triangle@3,3
2	26	356	0	1	green-40-triangle@3,1
2	27	356	0	1	take@3,1
1	14	1492	0	1	D@D7
2	28	383	0	0	take@3,3
3	27	387	0	1	blue-20-circle@1,-1
1	15	1522	0	0	7@A7
3	28	410	0	1	take@1,1
3	29	410	0	0	take@1,2
2	29	421	0	0	blue-0@-1,0
2	30	421	0	1	green-30-cross@1,1
2	31	421	0	1	take@1,1
1	16	1549	0	1	2@H2
2	32	440	0	0	blue-10-square@1,1
2	33	440	0	1	brown-30-triangle@2,-2
2	34	440	0	1	take@2,0
3	30	443	0	1	take@1,-1
3	31	443	0	0	take@1,0
3	32	443	0	0	red-30-square@3,2
3	33	443	0	0	take@3,2
1	17	1588	0	0	1@D1
3	34	483	0	1	yellow-20-cross@1,3
3	35	483	0	0	blue-0@2,-1
3	36	483	0	0	take@2,-1
2	35	489	0	0	take@2,-2
2	36	489	0	1	take@2,-1
1	18	1628	0	1	C@C6
2	37	520	0	0	yellow-40-cross@2,-1
2	38	520	0	1	blue-40-cross@2,-2
2	39	520	0	1	take@2,-2
3	37	525	0	1	take@2,0
1	19	1654	0	0	heart@F3
3	38	545	0	1	brown-40-triangle@3,2
3	39	545	0	0	brown-40-circle@3,3
3	40	545	0	0	take@3,2
2	40	548	0	0	take@2,-1
1	20	1675	0	1	A@A8
2	41	564	0	0	brown-10-triangle@1,-2
2	42	564	0	1	green-20-cross@2,0
2	43	564	0	1	mark:row
2	44	564	0	1	take@2,0
3	41	566	0	1	take@3,3
1	21	1699	0	0	moon@B4
3	42	592	0	1	red-10-cross@1,2
3	43	592	0	0	brown-10-circle@1,1
3	44	592	0	0	take@1,1
2	45	592	0	0	take@-1,0
2	46	592	0	1	take@0,0
1	22	1728	0	1	3@H3
2	47	617	0	0	yellow-30-square@4,1
2	48	617	0	1	red-10-triangle@1,2
2	49	617	0	1	take@1,-2
3	45	623	0	1	take@4,1
3	46	623	0	0	take@3,1
1	23	1754	0	0	B@B5
3	47	655	0	1	take@2,1
2	50	663	0	0	take@1,-1
2	51	663	0	1	take@1,0
1	24	1794	0	1	6@I6
2	52	699	0	0	take@1,2
2	53	699	0	1	take@1,1
3	48	707	0	1	green-30-square@3,2
3	49	707	0	0	brown-40-square@3,3
3	50	707	0	0	take@3,3
1	25	1844	0	0	triangle@H9
3	51	735	0	1	take@1,3
3	52	735	0	0	take@2,3
2	54	738	0	0	green-40-circle@3,3
2	55	738	0	1	yellow-20-circle@2,3
1	26	1871	0	1	F@F7
2	56	770	0	0	yellow-0@1,3
2	57	770	0	1	blue-10-cross@1,1
2	58	770	0	1	take@1,1
3	53	771	0	1	green-0@3,1
3	54	771	0	0	brown-30-square@4,2
3	55	771	0	0	take@4,2
1	27	1902	0	0	diamond@H1
3	56	795	0	1	take@1,2
3	57	795	0	0	take@2,2
2	59	799	0	0	take@2,1
1	28	1933	0	1	sun@A3
2	60	823	0	0	yellow-30-cross@2,4
2	61	823	0	1	brown-40-cross@3,4
3	58	834	0	1	take@3,2
1	29	1973	0	0	E@E6
3	59	868	0	1	green-30-cross@4,1
3	60	868	0	0	yellow-0@2,1
2	62	872	0	0	brown-10-square@4,4
2	63	872	0	1	blue-20-triangle@5,2
2	64	872	0	1	take@5,2
1	30	2005	0	1	G@G4
2	65	900	0	0	take@2,2
3	61	902	0	1	yellow-10-circle@2,0
3	62	902	0	0	brown-30-cross@5,1
3	63	902	0	0	take@5,1
1	31	2041	0	0	D@D6
3	64	938	0	1	take@4,1
3	65	938	0	0	take@3,1
2	66	939	0	0	red-20-circle@2,2
1	32	2071	0	1	diamond@H1
2	67	965	0	0	take@2,4
2	68	965	0	1	take@2,2
2	69	965	0	1	brown-20-square@3,1
3	66	967	0	1	take@2,1
1	33	2097	0	0	sun@C2
3	67	992	0	1	yellow-10-triangle@3,0
2	70	993	0	0	red-30-circle@5,1
2	71	993	0	1	brown-20-triangle@2,2
2	72	993	0	1	take@4,2
1	34	2131	0	1	H@H8
2	73	1022	0	0	take@2,2
3	68	1031	0	1	take@3,0
3	69	1031	0	0	yellow-30-square@1,0
1	35	2168	0	0	C@C7
3	70	1058	0	1	blue-40-square@0,0
3	71	1058	0	0	blue-30-triangle@-1,0
2	74	1063	0	0	blue-30-circle@5,0
1	36	2194	0	1	E@E1
2	75	1089	0	0	take@5,0
2	76	1089	0	1	take@5,1
2	77	1089	0	1	yellow-30-triangle@2,2
3	72	1099	0	1	blue-20-cross@-2,0
1	37	2229	0	0	I@I9
3	73	1127	0	1	take@2,0
3	74	1127	0	0	take@-2,0
2	78	1128	0	0	brown-20-circle@4,5
2	79	1128	0	1	yellow-30-circle@0,3
1	38	2274	0	1	joker@H9
2	80	1169	0	0	blue-30-square@5,4
2	81	1169	0	1	brown-40-circle@2,4
2	82	1169	0	1	take@5,4
3	75	1173	0	1	take@1,0
3	76	1173	0	0	take@-1,0
3	77	1173	0	0	yellow-40-circle@1,0
1	39	2308	0	0	5@H5
3	78	1200	0	1	green-40-square@0,1
2	83	1202	0	0	take@2,4
1	40	2337	0	1	8@C8
2	84	1224	0	0	discard:green-40-cross
2	85	1224	3	\N	\N
3	79	1238	0	1	take@0,1
3	80	1238	0	0	take@0,0
3	81	1238	0	0	blue-40-triangle@1,1
1	41	2390	0	0	4@F4
3	82	1279	0	1	blue-30-cross@0,1
3	83	1279	0	0	blue-40-cross@0,0
3	84	1279	0	0	take@0,1
1	42	2413	0	1	triangle@I8
3	85	1302	0	1	take@0,0
1	43	2424	0	0	A@A9
3	86	1318	0	1	blue-20-square@2,1
3	87	1318	0	0	blue-40-circle@2,0
3	88	1318	0	0	take@2,0
1	44	2450	0	1	star@A7
3	89	1336	0	1	take@1,0
1	45	2455	0	0	joker@A7
3	90	1345	0	1	discard:red-0
3	91	1345	0	0	brown-20-triangle@0,1
3	92	1345	3	\N	\N
1	46	2487	0	1	spade@F5
1	47	2500	0	0	H@H4
1	48	2510	0	1	5@D5
1	49	2510	3	\N	\N
4	1	50	0	0	red-30-circle@3,1
4	2	60	0	1	red-0@0,-1
4	3	71	0	0	red-40-cross@-1,-1
4	4	94	0	1	blue-30-triangle@3,0
4	5	106	0	0	red-40-square@-1,-2
4	6	118	0	0	take@-1,-2
4	7	127	0	1	take@-1,-1
4	8	141	0	1	red-10-square@1,-1
4	9	150	0	0	yellow-20-circle@3,2
4	10	160	0	0	take@2,2
4	11	165	0	1	take@3,2
4	12	173	0	1	yellow-30-triangle@0,1
4	13	179	0	0	blue-20-square@2,2
4	14	184	0	1	green-10-cross@1,-2
4	15	192	0	0	green-10-triangle@2,0
4	16	202	0	1	blue-20-circle@4,1
4	17	215	0	1	take@4,1
4	18	235	0	0	take@0,1
4	19	245	0	1	take@1,1
4	20	258	0	0	take@3,1
4	21	274	0	0	green-40-square@1,-3
4	22	283	0	1	brown-30-square@0,1
4	23	299	0	0	brown-20-square@1,2
4	24	311	0	0	take@1,2
4	25	324	0	1	take@2,2
4	26	335	0	1	yellow-30-circle@-1,0
4	27	353	0	1	take@3,0
4	28	372	0	0	take@-1,0
4	29	387	0	0	green-10-square@2,-3
4	30	403	0	0	take@2,-3
4	31	414	0	1	take@1,-3
4	32	443	0	1	blue-20-cross@3,1
4	33	465	0	0	blue-40-cross@4,1
4	34	479	0	0	take@4,1
4	35	498	0	1	take@3,1
4	36	507	0	0	take@2,1
4	37	518	0	1	yellow-10-cross@3,0
4	38	534	0	0	yellow-30-cross@1,1
4	39	548	0	1	yellow-40-cross@1,-3
4	40	573	0	1	take@1,-3
4	41	586	0	0	take@1,1
4	42	601	0	1	take@1,-2
4	43	614	0	0	take@1,-1
4	44	622	0	0	red-20-circle@0,-2
4	45	639	0	1	blue-10-square@4,0
4	46	655	0	1	take@4,0
4	47	670	0	0	take@3,0
4	48	683	0	1	take@2,0
4	49	693	0	0	take@1,0
4	50	703	0	0	brown-40-circle@-1,-2
4	51	717	0	1	brown-30-triangle@-1,-3
4	52	730	0	0	red-20-triangle@0,-3
4	53	746	0	0	take@0,1
4	54	767	0	1	take@0,-3
4	55	773	0	0	take@0,0
4	56	783	0	1	take@0,-1
4	57	799	0	0	take@0,-2
4	58	808	0	1	brown-10-square@-2,-3
4	59	822	0	0	brown-20-triangle@0,-3
4	60	835	0	0	take@0,-3
4	61	848	0	1	take@-2,-3
4	62	869	0	0	take@-1,-3
4	63	883	0	1	green-40-triangle@-1,-3
4	64	910	0	0	green-30-circle@0,-3
4	65	922	0	1	blue-40-circle@0,-2
4	66	948	0	1	take@0,-2
4	67	960	0	0	take@-1,-2
4	68	974	0	0	red-10-triangle@-2,-3
4	69	997	0	1	green-20-circle@-1,-4
4	70	1037	0	0	red-20-square@-3,-3
4	71	1044	0	1	green-40-cross@-1,-2
4	72	1057	0	1	take@-1,-4
4	73	1066	0	0	take@-1,-2
4	74	1075	0	0	brown-10-cross@-2,-2
4	75	1083	0	1	yellow-20-triangle@-1,-4
4	76	1096	0	0	yellow-30-square@0,-2
4	77	1102	0	1	red-20-cross@-3,-2
4	78	1111	0	1	take@-3,-2
4	79	1128	0	0	take@-3,-3
4	80	1136	0	0	yellow-10-triangle@-1,-2
4	81	1150	0	1	yellow-40-square@0,-1
4	82	1174	0	1	take@0,-1
4	83	1183	0	0	take@0,-2
4	84	1196	0	1	take@0,-3
4	85	1206	0	0	brown-0@-2,-1
4	86	1213	0	1	blue-10-cross@-3,-2
4	87	1233	0	1	take@-3,-2
4	88	1243	0	0	take@-1,-2
4	89	1254	0	0	yellow-0@-1,-5
4	90	1254	3	\N	\N
5	1	17	0	0	blue-sun@B2
5	2	17	0	1	green-6@C6
5	3	23	0	0	blue-moon@C6
5	4	23	0	1	green-moon@B4
5	5	35	0	0	red-H@H6
5	6	35	0	1	green-C@C4
5	7	39	0	0	red-square@I6
5	8	39	0	1	green-joker@D4
5	9	47	0	0	blue-heart@E2
5	10	47	0	1	green-5@B5
5	11	52	0	0	blue-6@D6
5	12	52	0	1	green-7@B7
5	13	56	0	0	blue-D@D1
5	14	56	0	1	green-star@B8
5	15	66	0	0	red-7@G7
5	16	66	0	1	green-D@D3
5	17	70	0	0	blue-A@A4
5	18	70	0	1	yellow-6@F6
5	19	74	0	0	blue-5@F5
5	20	74	0	1	yellow-spade@E6
5	21	78	0	0	blue-4@F4
5	22	78	0	1	yellow-joker@E7
5	23	82	0	0	red-heart@E1
5	24	82	0	1	yellow-4@E4
5	25	88	0	0	blue-F@F1
5	26	88	0	1	yellow-3@E3
5	27	92	0	0	red-club@D8
5	28	92	0	1	yellow-diamond@G3
5	29	97	0	0	blue-club@D7
5	30	97	0	1	yellow-8@E8
5	31	103	0	0	red-E@E5
5	32	103	0	1	yellow-H@H3
5	33	107	0	0	red-C@C7
5	34	107	0	1	yellow-heart@F3
5	35	110	0	0	red-3@C3
5	36	110	0	1	yellow-9@E9
5	37	114	0	0	red-2@G2
5	38	114	0	1	yellow-7@F7
5	39	120	0	0	red-5@H5
5	40	120	0	1	yellow-E@E5
5	41	123	0	0	red-8@I8
5	42	123	0	1	yellow-square@G4
5	43	128	0	0	blue-C@C5
5	44	128	0	1	yellow-2@H2
5	45	132	0	0	red-sun@B3
5	46	132	0	1	yellow-5@G5
5	47	137	0	0	blue-spade@F6
5	48	137	0	1	yellow-club@D9
5	49	141	0	0	blue-B@B7
5	50	141	0	1	yellow-C@C9
5	51	145	0	0	red-I@I7
5	52	145	0	1	yellow-B@B9
5	53	149	0	0	blue-H@H9
5	54	149	0	1	yellow-1@H1
5	55	153	0	0	blue-star@B8
5	56	153	0	1	yellow-star@A9
5	57	161	0	0	red-G@G6
5	58	161	0	1	yellow-G@G1
5	59	166	0	0	red-joker@I1
5	60	166	0	1	yellow-A@A8
5	61	170	0	0	blue-G@G8
5	62	170	0	1	yellow-D@D5
5	63	174	0	0	red-diamond@I3
5	64	174	0	1	yellow-F@F9
5	65	178	0	0	blue-7@H7
5	66	178	0	1	green-I@I4
5	67	183	0	0	blue-3@A3
5	68	183	0	1	green-H@H4
5	69	186	0	0	red-triangle@I9
5	70	186	0	1	green-2@D2
5	71	190	0	0	blue-1@A1
5	72	190	0	1	green-square@I5
5	73	194	0	0	blue-square@G5
5	74	194	0	1	green-1@C1
5	75	198	0	0	red-1@C1
5	76	198	0	1	green-3@I3
5	77	201	0	0	blue-2@I2
5	78	201	0	1	green-diamond@I2
5	79	205	0	0	red-A@A7
5	80	205	0	1	green-9@G9
5	81	212	0	0	red-4@G4
5	82	212	0	1	green-sun@C2
5	83	216	0	0	red-F@F7
5	84	216	0	1	green-triangle@G8
5	85	220	0	0	blue-diamond@I2
5	86	220	0	1	green-F@F8
5	87	224	0	0	red-moon@A5
5	88	224	0	1	green-8@H8
5	89	228	0	0	red-star@A8
5	90	228	0	1	green-B@B6
5	91	231	0	0	blue-joker@F8
5	92	231	0	1	green-E@E2
5	93	235	0	0	red-B@B1
5	94	235	0	1	green-heart@F2
5	95	239	0	0	blue-8@C8
5	96	239	0	1	green-A@A6
5	97	239	3	\N	\N
6	1	4	1	1	["\\u0636\\u064a\\u0641","2WfocRocESa/a5D2dvfiyZJPuiqeeGPuGPkFF0Sg7KE=",null]
6	2	15	0	0	red-30-circle@-1,0
6	3	22	0	1	exchange:green-30-circle
6	4	30	0	2	exchange:brown-40-triangle
6	5	30	0	3	exchange:green-20-cross
6	6	37	0	0	green-0@3,1
6	7	41	0	0	take@3,1
6	8	45	2	2	resigned
6	9	64	0	1	blue-30-square@-2,0
6	10	64	0	2	yellow-30-triangle@-3,0
6	11	64	0	2	take@-3,0
6	12	67	0	1	take@-2,0
6	13	74	0	0	take@-1,0
6	14	74	0	3	take@0,0
6	15	74	0	2	take@1,0
6	16	74	0	3	green-30-cross@3,1
6	17	78	0	0	green-20-circle@3,0
6	18	84	0	1	exchange:blue-0
6	19	84	0	2	red-20-cross@3,2
6	20	84	0	3	yellow-20-circle@3,3
6	21	90	0	0	yellow-20-triangle@0,1
6	22	97	0	1	green-20-square@3,4
6	23	101	0	1	take@3,4
6	24	107	0	0	take@3,3
6	25	107	0	3	take@3,2
6	26	107	0	2	take@3,0
6	27	114	0	1	take@3,1
6	28	114	0	2	yellow-10-square@1,2
6	29	114	0	2	take@1,2
6	30	114	0	3	yellow-20-cross@1,0
6	31	121	0	0	red-20-square@0,0
6	32	131	0	1	red-40-cross@-1,0
6	33	131	0	2	red-10-triangle@-1,1
6	34	131	0	3	red-30-triangle@0,2
6	35	139	0	0	red-20-triangle@-2,0
6	36	155	0	1	blue-40-circle@-1,-1
6	37	155	0	2	red-0@-3,0
6	38	155	0	2	take@1,0
6	39	163	0	1	take@-3,0
6	40	170	0	0	take@-2,0
6	41	170	0	3	take@0,0
6	42	170	0	3	red-10-square@-2,0
6	43	173	0	0	exchange:blue-20-square
6	44	184	0	1	exchange:green-20-triangle
6	45	184	0	2	green-10-cross@-2,1
6	46	184	0	2	take@-2,1
6	47	184	0	3	exchange:blue-10-triangle
6	48	191	0	0	brown-20-triangle@-1,2
6	49	198	0	1	yellow-10-cross@2,3
6	50	208	0	1	take@2,3
6	51	218	0	0	take@2,2
6	52	218	0	3	take@2,1
6	53	218	0	2	red-40-triangle@-2,1
6	54	218	0	2	take@1,1
6	55	226	0	1	take@-2,1
6	56	233	0	0	take@0,1
6	57	233	0	3	blue-30-cross@0,0
6	58	237	0	0	red-10-circle@-2,1
6	59	241	0	0	mark:column
6	60	246	0	0	take@-2,0
6	61	246	0	3	take@-2,1
6	62	253	0	1	blue-0@-2,-1
6	63	253	0	2	green-40-triangle@-1,-2
6	64	253	0	2	take@-1,-2
6	65	253	0	3	yellow-40-square@-1,-2
6	66	253	0	3	take@-1,-2
6	67	262	0	0	green-30-square@1,0
6	68	268	0	1	brown-10-circle@-2,2
6	69	268	0	2	red-10-cross@0,1
6	70	268	0	2	take@-1,1
6	71	268	0	3	exchange:yellow-40-cross
6	72	276	0	0	brown-40-square@-3,2
6	73	288	0	1	blue-40-square@-2,0
6	74	288	0	2	brown-10-square@-3,0
6	75	288	0	2	take@1,0
6	76	292	0	1	take@-3,0
6	77	300	0	0	take@-2,0
6	78	300	0	3	blue-40-triangle@-2,0
6	79	307	0	0	exchange:yellow-40-triangle
6	80	320	0	1	brown-20-cross@-3,1
6	81	320	0	2	yellow-30-circle@1,2
6	82	320	0	2	take@1,2
6	83	320	0	3	brown-10-triangle@1,2
6	84	320	0	3	take@1,2
6	85	331	0	0	brown-0@-3,-1
6	86	338	0	1	green-10-circle@1,1
6	87	338	0	2	brown-10-cross@-1,1
6	88	338	0	2	take@1,1
6	89	342	0	1	take@-1,1
6	90	342	0	3	blue-10-circle@-1,-2
6	91	342	0	3	take@-1,-2
6	92	342	0	2	take@-1,-1
6	93	349	0	0	green-40-cross@-4,1
6	94	359	0	1	green-30-circle@-2,3
6	95	359	0	2	brown-40-triangle@-2,1
6	96	359	0	2	take@-2,3
6	97	364	0	1	take@-2,2
6	98	364	0	3	green-20-cross@0,-1
6	99	375	0	0	exchange:blue-30-triangle
6	100	383	0	1	blue-20-square@-3,3
6	101	383	0	2	brown-0@-2,2
6	102	383	0	3	brown-40-circle@-3,0
6	103	383	0	3	take@-3,-1
6	104	383	0	2	take@-3,3
6	105	392	0	1	take@-3,0
6	106	399	0	0	take@-3,2
6	107	402	0	0	blue-20-triangle@1,0
6	108	409	0	1	green-10-triangle@0,3
6	109	413	0	1	take@0,3
6	110	424	0	0	take@0,1
6	111	424	0	3	take@0,-1
6	112	424	0	2	take@0,2
6	113	424	0	2	green-20-triangle@-3,0
6	114	424	0	2	take@-3,0
6	115	431	0	1	take@1,0
6	116	439	0	0	take@0,0
6	117	439	0	3	take@-1,0
6	118	439	0	3	blue-10-triangle@-1,0
6	119	439	0	3	take@-1,0
6	120	445	0	0	yellow-40-cross@-4,0
6	121	449	0	0	take@-4,0
6	122	449	0	3	take@-4,1
6	123	456	0	1	brown-20-square@0,2
6	124	459	0	1	take@0,2
6	125	466	0	0	take@-1,2
6	126	466	0	3	take@-2,2
6	127	466	0	2	yellow-0@-2,-2
6	128	466	0	3	yellow-10-circle@-3,-2
6	129	471	0	0	green-40-circle@-4,-2
6	130	483	0	1	green-10-square@-3,-3
6	131	483	0	2	blue-30-triangle@-1,1
6	132	483	0	3	red-30-square@-3,-4
6	133	493	0	0	blue-0@-1,0
6	134	501	0	1	yellow-40-triangle@0,1
6	135	501	0	2	red-40-circle@-4,-4
6	136	501	3	\N	\N
8	1	5	2	0	resigned
8	2	5	3	\N	cancelled
9	1	11	0	0	brown-30-cross@0,-1
7	1	191	2	0	timeout
7	2	191	3	\N	\N
9	2	126	0	1	yellow-40-square@1,2
9	3	149	0	1	take@1,2
9	4	168	0	2	blue-40-cross@2,0
9	5	180	0	0	blue-40-square@3,0
9	6	191	0	0	take@3,0
9	7	206	0	2	take@2,0
9	8	211	0	1	brown-20-circle@1,-1
9	9	220	0	2	yellow-20-triangle@3,1
9	10	227	0	0	green-40-square@2,3
9	11	236	0	1	red-20-triangle@3,2
9	12	247	0	1	take@3,1
10	1	9	1	1	["guest","hyK7CczWwriiouE76tE0zd5YXvN22YB1K+ceT3t3ZKo=",null]
10	2	14	4	1	\N
10	3	20	1	1	["another guest","ibiK2p23x9mYlkMjeKal10bpriCGwNHm+mQ5xOqL3Wo=",null]
7	3	352	5	\N	f7462a863512f98eed21030bc941945c
11	1	12	1	1	[null,"1Tl2cEOH/1CUTISE68Hc7zCQJXByFvze4rjUyQ4OWHI=",null]
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, rated) FROM stdin;
2	82073951b52f52e0cea93e232a201014	played	m	ada greedy	2 1	c433e2d359a4b3b73129efed5a5c5cf5	1798891877637	\N
3	82073951b52f52e0cea93e232a201014	played	m	greedy Bo	1 2	15725b3c0f09f76451f00b5dd6b49938	1798891877758	\N
1	\N	rated	blockers	ada Bo	1 2	70b6ff71f48c8c47b4b02a9ffacee4ec	1798891877805	1
4	82073951b52f52e0cea93e232a201014	played	m	Bo ada	1 2	0d13b4b3f68cd2efbea621237c9bc81e	1798891879038	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed) FROM stdin;
2	c433e2d359a4b3b73129efed5a5c5cf5	m	finished	1798891876413	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["ada",null,false,null,"ada"],["greedy","greedy",false,null,"greedy"]],"deal":["blue-30-cross yellow-20-cross blue-20-cross green-10-cross red-20-square red-30-square green-0 green-30-circle yellow-10-triangle blue-30-triangle blue-10-circle yellow-20-square yellow-30-triangle green-0 brown-30-triangle green-20-square green-20-circle blue-0 brown-0 yellow-30-square brown-40-square green-20-triangle blue-10-triangle blue-20-square blue-10-cross yellow-40-cross green-40-triangle blue-10-square green-30-cross green-40-cross blue-40-cross yellow-0 yellow-20-circle brown-10-triangle green-20-cross brown-10-square red-10-triangle green-40-circle brown-40-cross yellow-30-cross brown-20-triangle red-30-circle yellow-30-circle brown-20-circle blue-20-triangle red-20-circle brown-20-square blue-30-circle brown-40-circle blue-30-square"],"salt":"72c54c7a6b7a2f431e4d6389e3c75b00","secret":"y4ae8EQLLXlyeUfFMioHlWhmsi3US+Jb1rDbtXfm6Ss=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"82073951b52f52e0cea93e232a201014"}	{"seats":[{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null},{"name":"greedy","bot":"greedy","open":false,"player":"greedy","invited":null,"forfeit":null}],"points":[100,400],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
3	15725b3c0f09f76451f00b5dd6b49938	m	finished	1798891876413	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["Bo",null,false,null,"Bo"]],"deal":["green-0 red-40-triangle green-10-square brown-10-triangle red-40-square blue-30-circle red-30-cross yellow-10-square yellow-0 brown-10-square red-40-cross red-0 green-0 blue-0 green-10-circle green-30-circle brown-20-square green-20-circle red-10-circle yellow-20-circle green-30-triangle red-40-circle green-30-cross blue-10-circle yellow-20-cross blue-40-cross blue-20-circle red-30-square brown-40-triangle brown-40-circle yellow-10-circle brown-10-circle red-10-cross blue-30-triangle green-30-square brown-40-square blue-20-square brown-30-square yellow-10-triangle blue-40-circle blue-40-square brown-30-cross blue-30-cross yellow-30-square blue-20-cross blue-40-triangle green-40-square yellow-40-circle red-0 brown-20-triangle"],"salt":"4fd397add68c5799d1ce99acb9cb1f15","secret":"rrlLmWSf8VNcZKhIwo1aUFmDYfpiPRbJj2O44dHes4I=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"82073951b52f52e0cea93e232a201014"}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"player":"greedy","invited":null,"forfeit":null},{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null}],"points":[220,30],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
1	70b6ff71f48c8c47b4b02a9ffacee4ec	blockers	finished	1798891875295	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["ada",null,false,null,"ada"],["Bo",null,false,null,"Bo"]],"deal":["7 3 square G 2 6 club diamond F triangle heart moon 1 E C B D I 4 sun 5 star A H spade 9 joker 8","D A moon 9 4 2 B 7 club G C 6 sun diamond 3 F star triangle H spade 8 E joker square 5 1 I heart"],"salt":"501f079c6e38383ef05521f7b0875233","secret":"crq9WvrAmph0LrlqxYsgRCUesHtNREAvRsgIDP1H/JM=","preset":false,"clock":60.0,"public":true,"host":"-","source":"ladder"}	{"seats":[{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null},{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null}],"points":[12,16],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
4	0d13b4b3f68cd2efbea621237c9bc81e	m	finished	1798891877784	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Bo",null,false,null,"Bo"],["ada",null,false,null,"ada"]],"deal":["red-30-cross green-30-square blue-20-triangle blue-10-circle yellow-20-cross red-40-cross yellow-30-cross brown-40-circle red-30-circle yellow-30-triangle red-0 blue-30-triangle red-10-square green-10-square green-10-cross red-40-square brown-30-triangle yellow-20-circle blue-20-circle blue-20-square brown-30-square green-10-triangle yellow-10-cross green-40-square yellow-40-cross brown-20-square yellow-30-circle blue-40-cross blue-20-cross red-20-triangle green-40-triangle red-20-circle blue-10-square yellow-0 red-20-cross brown-20-triangle brown-10-square red-10-triangle green-20-circle green-30-circle blue-40-circle yellow-30-square green-40-cross brown-0 yellow-40-square red-20-square yellow-20-triangle brown-10-cross blue-10-cross yellow-10-triangle"],"salt":"6984c19de81b6ddd1cbefe543a917d33","secret":"rFGfCzYVsRWlj59bMMrUW4FStYCqa8Qz3uAIjm6MZx0=","preset":false,"clock":60,"public":true,"host":"-","source":"tournament","tournament_id":"82073951b52f52e0cea93e232a201014"}	{"seats":[{"name":"Bo","bot":null,"open":false,"player":"Bo","invited":null,"forfeit":null},{"name":"ada","bot":null,"open":false,"player":"ada","invited":null,"forfeit":null}],"points":[130,120],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1
5	40af93ade9823d86d02da34aa4f4d99c	blockers	finished	1798891879069	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"XmVjcfKWAGg9Ke71MFxhPKIrDL5j369oAEw30UCvdMk=",null],[null,"greedy",false,null,null]],"deal":["H 8 C club square heart 7 E sun 2 5 3 F G triangle I diamond moon joker 4 B 1 A 6 star 9 D spade","7 moon joker 5 6 C I triangle star diamond H D 1 F 2 square 8 3 spade 9 sun E heart 4 B club G A","sun moon 5 D heart 6 club A H 7 F 4 C B 1 spade E star G 3 square triangle diamond 2 I 9 joker 8","3 H spade 6 joker C 9 4 diamond sun 8 B heart 7 square E A 2 5 club star moon 1 I G triangle D F"],"salt":"cafa718cd67f7fc41a57d00a1b936e00","secret":"ZnQN4cCUb8UgsuQdsF+wdR311hTqSqydJ7cuaGrC7f0=","preset":false,"clock":null,"public":true,"host":"Xx9HCu7xXUbX6fIR6dOXsE74lylEsW4fzSebcfcWJEI="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":"greedy","open":false,"player":null,"invited":null,"forfeit":null}],"points":[34,9],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1
7	6819b3002c760d627829fb5adecb9d46	blockers	finished	1798891879823	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"1Tl2cEOH/1CUTISE68Hc7zCQJXByFvze4rjUyQ4OWHI=",null],[null,null,false,"twbGIaBmOXwtgts6OfLV0aMbe0aF3qGKFHJXc6Pms2M=",null]],"deal":["8 A I spade H moon triangle 6 C F diamond D star 3 B club 4 joker sun 7 G square 9 1 2 E 5 heart","7 9 8 5 square 2 club B A moon G E triangle star heart 6 1 4 joker diamond spade H sun F 3 C I D"],"salt":"2797b5f6ab8c3894f489bf3e59e4118b","secret":"0C54vk7q4x9rc0mTDpZWDaa8n/Kxh31fNggsh+kG26s=","preset":false,"clock":0.01,"public":false,"host":"9ajIupoHJFlVOCk/cvEdHI8a9pVMe5zAmiZ5w3VAnq8="}	\N	\N
6	067cce67bc63e63c4a95bcae350cd371	m	finished	1798891879316	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"7XJkwJKsfPj+VKbLQthfz8gIcZat4l2UbENYRjyZk2Y=",null],[null,null,true,null,null],[null,null,false,"3EdFbawBlnBR9WvrpO0QbBrZOBIk8pYqeptNnRmMntQ=",null],[null,"random",false,null,null]],"deal":["blue-20-circle yellow-10-triangle yellow-30-square green-0 blue-10-cross brown-0 green-0 red-20-triangle red-30-circle green-30-circle green-20-triangle blue-40-circle blue-30-square red-0 brown-40-triangle brown-0 red-20-cross green-30-cross red-10-square blue-10-triangle green-20-cross red-20-square blue-0 yellow-30-triangle yellow-20-circle green-20-circle green-20-square red-10-triangle yellow-40-square yellow-20-triangle green-10-triangle yellow-10-square yellow-20-cross yellow-40-triangle red-40-cross red-40-triangle red-30-triangle blue-20-square brown-10-circle yellow-30-circle blue-40-triangle brown-20-triangle blue-0 green-10-cross brown-40-circle red-10-circle yellow-10-cross green-40-triangle blue-30-cross green-40-cross blue-40-square brown-10-square yellow-40-cross green-30-square brown-20-cross red-10-cross red-30-square brown-40-square green-10-square red-40-circle brown-10-triangle blue-30-triangle brown-20-square yellow-0 yellow-10-circle green-40-circle green-10-circle brown-10-cross blue-10-circle blue-20-triangle"],"salt":"be8578ed92e1e22e6593fdb4eb0cb6fa","secret":"1JIB353VE+uh0zlSbj32qnA8uOLvayusP6KyPcRY8lY=","preset":false,"clock":null,"public":false,"host":"lSy3nE+em5exNPnLa28W9G58hbGMl9xcC4A+YxlO6mo="}	\N	\N
8	2c3d727bea84ac6c2170f012a9466f20	m	finished	1798891879878	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"SYhlpRZNBw44gFmOqYWLHuYzK6qwDfZ8gX6hIfNvWo0=",null],[null,null,true,null,null]],"deal":["blue-10-triangle red-40-triangle yellow-40-square yellow-30-cross brown-20-cross blue-40-triangle blue-20-triangle green-10-cross green-30-cross red-40-circle red-10-circle blue-20-square brown-20-circle blue-30-circle yellow-30-circle yellow-20-triangle yellow-20-square brown-30-circle green-20-circle blue-40-cross green-40-square blue-10-circle green-40-triangle brown-30-square blue-10-cross red-30-cross blue-0 brown-10-square yellow-10-square yellow-40-cross red-20-square brown-10-circle green-30-circle brown-0 red-40-cross yellow-40-circle blue-10-square brown-30-cross blue-40-square yellow-0 red-0 red-20-cross blue-30-cross green-30-triangle green-20-cross red-20-triangle brown-40-cross green-40-cross green-20-triangle blue-30-square"],"salt":"0055dd2b069663312629d237adb6c9a3","secret":"u71X+mPCZKunyicMNEhoA0qNUkz/MueGvTXko+ZimaE=","preset":false,"clock":null,"public":true,"host":"qMLaG3mYUsB+1t8cUGuYKgtWcycSCTyotasD9t0TfaI=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":"resigned"},{"name":null,"bot":null,"open":true,"player":null,"invited":null,"forfeit":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled"}	\N
9	e68986bc9e29a71affa6f38351d96910	m	playing	1798891879888	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"UqwVACJnYU5/hjKX2qRYPwPSEMdopR2vndyreraivvY=",null],[null,"search",false,null,null],[null,null,false,"lWMY30Ca7pT7UfEEJLwdlabAuogW+Iov3AB6Zq71Tws=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"7496f7dfef95039204a762276db463d0","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"DNAxDxS4EMlr3d3YQc97oQVdmhmD2aPi7iVQ/esiPnQ="}	{"seats":[{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":"search","open":false,"player":null,"invited":null,"forfeit":null},{"name":null,"bot":null,"open":false,"player":null,"invited":null,"forfeit":null}]}	1
11	f7462a863512f98eed21030bc941945c	blockers	waiting	1798891880170	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"twbGIaBmOXwtgts6OfLV0aMbe0aF3qGKFHJXc6Pms2M=",null],[null,null,true,"1Tl2cEOH/1CUTISE68Hc7zCQJXByFvze4rjUyQ4OWHI=",null]],"deal":["D C sun moon square spade star 5 B 8 club E 6 H G 1 joker heart 2 A I 4 9 3 7 triangle F diamond","B 9 A F E 7 joker triangle moon club square 8 sun diamond 3 1 C G H 6 spade I 5 star 4 D 2 heart"],"salt":"806e3f4967005cdf4d4dc42555ec2031","secret":"EbbWxz0j6aminSEuRIzeatzrP8AEE9xh683gak6HFbw=","preset":false,"clock":0.01,"public":false,"host":"9ajIupoHJFlVOCk/cvEdHI8a9pVMe5zAmiZ5w3VAnq8=","seconds_to_join":3600}	\N	\N
10	dbce53d3094294acfc8c93c84d8d41fd	blockers	waiting	1798891880140	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"2x6JwSq2qY6YDcIGZVaBBpnLtP6l8IoUuxYZttB0hfs=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["6 E 3 spade 5 B F 7 A moon diamond star 9 I 8 1 2 sun H 4 G heart triangle D square club C joker","I 4 G 1 diamond H E moon C 2 star triangle 9 club 3 square sun 7 B heart 8 A F 5 6 D spade joker","8 joker 4 club diamond A 7 6 moon B 2 H spade I 1 3 star heart sun G C 9 E 5 D triangle square F"],"salt":"483778168586ed7ea08ed6b257fa8f80","secret":"DsELVcEw0jQtf5paKrJoDkdB2Gzu2nzW+RWUBQ8YZHc=","preset":false,"clock":null,"public":false,"host":"k2rG5g5qGIrS0cgGSVCwBDwthGdY7mtEt0hdeJRtU/s="}	\N	\N
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (name, lower_name, key_hash, created_at, address_hash, disabled, notices) FROM stdin;
greedy	greedy	\N	1798891874959	\N	f	0
search	search	\N	1798891874959	\N	f	0
random	random	\N	1798891874959	\N	f	0
expert	expert	\N	1798891874959	\N	f	0
Bo	bo	DYL5uqawdf3Ty+v8jeNFYI+A9xbqKlyf0qSGhxWOzoE=	1798891875135	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	117
ada	ada	mepAMFYzNFWjBGiVciN2f2BDRoFK/Vx5fif6bVWOvjM=	1798891875012	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	109
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id) FROM stdin;
ada	blockers	2	1	1316.7804491392076	329.9974646854805	1798891877805	70b6ff71f48c8c47b4b02a9ffacee4ec
Bo	blockers	2	1	1083.2195508607924	329.9974646854805	1798891877805	70b6ff71f48c8c47b4b02a9ffacee4ec
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious) FROM stdin;
random	blockers	2	400	0	0		400000
random	blockers	3	400	0	0		400000
random	blockers	4	400	0	0		400000
random	blockers	5	400	0	0		400000
random	m	2	500	0	0		500000
random	m	3	500	0	0		500000
random	m	4	500	0	0		500000
random	m	5	500	0	0		500000
random	m	6	500	0	0		500000
greedy	blockers	2	1200	0	0		1200000
greedy	blockers	3	1200	0	0		1200000
greedy	blockers	4	1200	0	0		1200000
greedy	blockers	5	1200	0	0		1200000
greedy	m	2	1200	0	0		1200000
greedy	m	3	1200	0	0		1200000
greedy	m	4	1200	0	0		1200000
greedy	m	5	1200	0	0		1200000
greedy	m	6	1200	0	0		1200000
search	blockers	2	1500	0	0		1500000
search	blockers	3	1500	0	0		1500000
search	blockers	4	1500	0	0		1500000
search	blockers	5	1500	0	0		1500000
search	m	2	1300	0	0		1300000
search	m	3	1300	0	0		1300000
search	m	4	1300	0	0		1300000
search	m	5	1300	0	0		1300000
search	m	6	1300	0	0		1300000
expert	blockers	2	1600	0	0		1600000
expert	blockers	3	1600	0	0		1600000
expert	blockers	4	1600	0	0		1600000
expert	blockers	5	1600	0	0		1600000
expert	m	2	1400	0	0		1400000
expert	m	3	1400	0	0		1400000
expert	m	4	1400	0	0		1400000
expert	m	5	1400	0	0		1400000
expert	m	6	1400	0	0		1400000
ada	blockers	2	1316.7804491392076	329.9974646854805	1	Bo	656786
Bo	blockers	2	1083.2195508607924	329.9974646854805	1	ada	423225
\.


--
-- Data for Name: revocations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revocations (count) FROM stdin;
0
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, player, status, public, inviter, notice) FROM stdin;
2	ada	finished	1	\N	61
2	greedy	finished	1	\N	\N
3	greedy	finished	1	\N	\N
3	Bo	finished	1	\N	68
1	ada	finished	1	\N	65
1	Bo	finished	1	\N	71
4	Bo	finished	1	\N	117
4	ada	finished	1	\N	109
\.


--
-- Data for Name: seeks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seeks (player, game, seats, concurrent, lapses_at) FROM stdin;
\.


--
-- Data for Name: tilehall_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tilehall_version (version_num) FROM stdin;
0002
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (key, id, organiser, status, created_at, games_planned, terms) FROM stdin;
1	82073951b52f52e0cea93e232a201014	ada	finished	1798891875165	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "seconds_per_move": 60, "bots": ["greedy"], "invited": null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1798891880182	\N	1798895480170	\N	\N
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, vouched_until) FROM stdin;
2734029324681112508	1798891879999
\.


--
-- Name: fixtures_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fixtures_key_seq', 4, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 11, true);


--
-- Name: tournaments_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_key_seq', 1, true);


--
-- Name: delays delays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.delays
    ADD CONSTRAINT delays_pkey PRIMARY KEY (number);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tournament, player);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);


--
-- Name: fixtures fixtures_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_game_id_key UNIQUE (game_id);


--
-- Name: fixtures fixtures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_pkey PRIMARY KEY (key);


--
-- Name: fixtures fixtures_rated_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_rated_key UNIQUE (rated);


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
-- Name: players players_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_key_hash_key UNIQUE (key_hash);


--
-- Name: players players_lower_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_lower_name_key UNIQUE (lower_name);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (name);


--
-- Name: rating_history rating_history_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (player, game, seats, games);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, game, seats);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game, player);


--
-- Name: seeks seeks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (player);


--
-- Name: tilehall_version tilehall_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tilehall_version
    ADD CONSTRAINT tilehall_version_pkc PRIMARY KEY (version_num);


--
-- Name: tournaments tournaments_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_id_key UNIQUE (id);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (key);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (game);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: entries_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_player ON public.entries USING btree (player);


--
-- Name: fixtures_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fixtures_by_state ON public.fixtures USING btree (tournament, state, key);


--
-- Name: listed_by_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_game_key ON public.games USING btree (game, key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_key ON public.games USING btree (key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_status_game_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_game_key ON public.games USING btree (status, game, key) WHERE (listed IS NOT NULL);


--
-- Name: listed_by_status_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listed_by_status_key ON public.games USING btree (status, key) WHERE (listed IS NOT NULL);


--
-- Name: players_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_by_address ON public.players USING btree (address_hash, created_at);


--
-- Name: ratings_by_rank; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_by_rank ON public.ratings USING btree (game, seats, cautious, player);


--
-- Name: seats_by_inviter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_inviter ON public.seats USING btree (inviter) WHERE (inviter IS NOT NULL);


--
-- Name: seats_by_notice; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_notice ON public.seats USING btree (player, notice) WHERE (notice IS NOT NULL);


--
-- Name: seats_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_status ON public.seats USING btree (player, status, public, game);


--
-- Name: seeks_by_lapse; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seeks_by_lapse ON public.seeks USING btree (lapses_at);


--
-- Name: tournaments_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_status ON public.tournaments USING btree (status, key);


--
-- Name: turns_by_check_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_check_at ON public.turns USING btree (check_at) WHERE (check_at IS NOT NULL);


--
-- Name: turns_by_deadline; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_deadline ON public.turns USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: turns_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_player ON public.turns USING btree (player, notice) WHERE (player IS NOT NULL);


--
-- Name: events events_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- Name: seats seats_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- Name: turns turns_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_game_fkey FOREIGN KEY (game) REFERENCES public.games(key) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict Gk1CTcKPiAXC7b2dXceC90YfDZgmh5eGYTfwEK4gdCIJqlxGvRzL5lCYHsb6Igs

