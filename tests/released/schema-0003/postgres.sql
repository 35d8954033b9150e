--
-- PostgreSQL database dump
--

\restrict mQi17JG978HriNG8jPS45Kar8ICsRaglcGpflDthUkWuDOcAQCLMrNcKMjw4odP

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
-- Name: announcements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.announcements (
    number bigint NOT NULL,
    payload text NOT NULL
);


--
-- Name: announcements_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.announcements_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: announcements_number_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.announcements_number_seq OWNED BY public.announcements.number;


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
    state text DEFAULT 'entered'::text NOT NULL,
    missed integer DEFAULT 0 NOT NULL,
    games integer DEFAULT 0 NOT NULL,
    forfeits integer DEFAULT 0 NOT NULL,
    parts_won bigint DEFAULT '0'::bigint NOT NULL,
    squares bigint DEFAULT '0'::bigint NOT NULL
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
    text text,
    charged bigint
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
    strengths text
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
    listed smallint,
    edition integer DEFAULT 0 NOT NULL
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
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    key_hash text NOT NULL,
    request_hash text NOT NULL,
    salt text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    tournament text NOT NULL,
    lower_name text NOT NULL,
    notice bigint NOT NULL
);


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
    notices bigint NOT NULL,
    held_until bigint DEFAULT '0'::bigint NOT NULL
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
    game_id text NOT NULL,
    before double precision DEFAULT '0'::double precision NOT NULL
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
    cautious bigint NOT NULL,
    recent text DEFAULT '[]'::text NOT NULL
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
-- Name: unrated; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unrated (
    player text NOT NULL,
    game text NOT NULL,
    seats smallint NOT NULL,
    fixture bigint NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id bigint NOT NULL,
    reported_until bigint NOT NULL,
    handled_until bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: announcements number; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements ALTER COLUMN number SET DEFAULT nextval('public.announcements_number_seq'::regclass);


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
-- Data for Name: announcements; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.announcements (number, payload) FROM stdin;
\.


--
-- Data for Name: delays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.delays (number, started, ended, kind, games) FROM stdin;
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (tournament, player, state, missed, games, forfeits, parts_won, squares) FROM stdin;
7c75eb249c5d46e9558f55db872e06be	Bo	entered	0	2	0	360360	129859329600
7c75eb249c5d46e9558f55db872e06be	ada	entered	0	2	0	360360	129859329600
7c75eb249c5d46e9558f55db872e06be	greedy	entered	0	2	0	1441440	1038874636800
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (game, seq, at, kind, seat, text, charged) FROM stdin;
1	1	1543	0	0	2@B2	1542
2	1	27	0	0	blue-20-square@2,3	27
2	2	39	0	1	green-0@1,-1	12
1	2	1574	0	1	triangle@G8	31
1	3	1590	0	0	7@B7	16
2	3	59	0	0	brown-40-circle@3,1	20
1	4	1604	0	1	square@H5	14
2	4	76	0	1	green-30-circle@-1,0	17
2	5	90	0	0	red-10-circle@3,0	14
1	5	1626	0	0	joker@H8	22
1	6	1635	0	1	spade@D5	9
2	6	108	0	1	blue-30-circle@3,3	18
2	7	121	0	0	green-20-circle@2,-1	13
1	7	1655	0	0	spade@F6	20
1	8	1664	0	1	C@C7	9
2	8	142	0	1	brown-20-square@1,3	20
1	9	1679	0	0	A@A2	15
1	10	1685	0	1	heart@D3	6
2	9	154	0	1	take@3,3	12
2	10	161	0	0	take@1,3	7
1	11	1697	0	0	square@I5	12
1	12	1707	0	1	F@F7	10
2	11	179	0	1	take@2,3	16
1	13	1722	0	0	4@D4	15
2	12	191	0	0	blue-40-circle@2,-2	12
1	14	1731	0	1	3@F3	9
2	13	203	0	1	brown-20-triangle@0,1	12
1	15	1744	0	0	C@C2	13
2	14	217	0	1	take@0,1	14
1	16	1750	0	1	diamond@H2	6
1	17	1759	0	0	5@G5	9
2	15	230	0	0	red-40-cross@4,0	13
2	16	240	0	1	brown-10-triangle@0,1	10
1	18	1776	0	1	sun@C3	17
2	17	254	0	1	take@0,1	14
1	19	1797	0	0	triangle@I8	21
2	18	266	0	0	blue-30-cross@4,-1	12
1	20	1805	0	1	8@H8	8
2	19	278	0	1	brown-10-cross@4,-2	12
2	20	288	0	0	blue-20-triangle@1,2	10
1	21	1821	0	0	club@E7	16
2	21	301	0	0	take@1,2	13
2	22	307	0	1	take@2,2	6
1	22	1843	0	1	2@I2	21
2	23	324	0	1	brown-10-circle@4,-3	17
1	23	1863	0	0	3@F3	20
2	24	340	0	1	take@4,-3	16
1	24	1874	0	1	G@G4	11
1	25	1888	0	0	moon@B4	13
2	25	358	0	0	take@4,-2	16
1	26	1899	0	1	9@B9	11
2	26	368	0	1	take@4,-1	9
1	27	1909	0	0	E@E5	10
2	27	381	0	0	take@4,0	13
1	28	1923	0	1	4@F4	13
2	28	395	0	0	yellow-20-square@2,2	14
1	29	1931	0	0	diamond@I3	8
1	30	1948	0	1	1@F1	17
2	29	418	0	1	brown-20-circle@3,2	23
1	31	1960	0	0	I@I2	12
2	30	433	0	1	take@3,0	15
1	32	1966	0	1	joker@C5	6
1	33	1975	0	0	heart@E3	9
2	31	448	0	0	take@3,1	15
2	32	457	0	1	take@3,2	9
1	34	1992	0	1	B@B7	17
1	35	2002	0	0	9@D9	10
2	33	474	0	0	blue-0@1,-2	17
2	34	484	0	1	yellow-40-triangle@3,2	9
1	36	2020	0	1	5@G5	18
1	37	2028	0	0	B@B8	8
2	35	499	0	0	red-30-cross@-1,-1	15
2	36	510	0	1	yellow-40-square@3,1	11
1	38	2045	0	1	E@E2	17
2	37	519	0	1	take@3,1	9
2	38	531	0	0	take@3,2	12
1	39	2064	0	0	1@H1	19
2	39	541	0	0	blue-0@0,-2	10
1	40	2081	0	1	club@E8	17
2	40	555	0	0	take@0,-2	14
1	41	2090	0	0	G@G9	9
1	42	2100	0	1	D@D9	10
2	41	573	0	1	take@1,-2	18
2	42	588	0	0	take@2,-2	15
1	43	2122	0	0	D@D7	22
1	44	2134	0	1	I@I1	12
2	43	603	0	1	red-10-square@3,2	15
2	44	613	0	0	brown-10-square@4,2	10
1	45	2145	0	0	star@A7	11
2	45	622	0	0	take@4,2	9
1	46	2162	0	1	star@C8	17
2	46	633	0	1	take@3,2	11
2	47	642	0	0	take@2,2	9
1	47	2176	0	0	8@A8	14
1	48	2183	0	1	H@H3	7
1	49	2183	3	\N	\N	\N
2	48	661	0	1	red-10-cross@-2,-1	19
2	49	690	0	1	take@-2,-1	28
2	50	696	0	0	take@-1,-1	6
2	51	702	0	0	green-20-triangle@0,1	6
2	52	707	0	1	brown-40-triangle@2,2	5
2	53	714	0	0	yellow-20-cross@0,2	7
2	54	720	0	1	brown-30-cross@-2,0	6
2	55	727	0	0	green-40-square@3,-1	6
2	56	733	0	1	yellow-40-cross@3,0	6
2	57	740	0	0	red-20-triangle@2,3	7
2	58	748	0	1	yellow-40-circle@-1,-1	8
2	59	753	0	0	brown-40-cross@1,2	5
2	60	760	0	0	take@0,2	7
2	61	767	0	1	take@1,2	7
2	62	773	0	1	red-0@1,-2	6
2	63	779	0	0	brown-40-square@-2,-1	6
2	64	785	0	1	green-30-cross@0,2	6
2	65	791	0	0	blue-30-square@-1,2	6
2	66	797	0	1	green-30-triangle@1,2	6
2	67	803	0	1	mark:column	6
2	68	809	0	1	take@1,2	5
2	69	869	0	0	take@1,-2	60
2	70	876	0	0	red-40-square@-2,-2	7
2	71	882	0	0	take@-2,-2	6
2	72	888	0	1	take@-2,-1	6
2	73	895	0	0	take@-2,0	7
2	74	901	0	1	brown-20-cross@2,-2	6
2	75	908	0	0	blue-10-cross@0,3	7
2	76	914	0	1	green-30-square@-2,2	6
2	77	921	0	1	take@-2,2	7
2	78	930	0	0	take@-1,2	9
2	79	936	0	0	brown-0@1,-2	6
2	80	936	3	\N	\N	\N
4	1	0	0	0	blue-40-square@2,0	0
4	2	0	0	0	take@2,0	0
3	1	12	0	0	blue-30-cross@3,2	12
3	2	12	0	1	brown-20-cross@3,1	0
3	3	12	0	1	take@3,1	0
4	3	13	0	1	take@0,0	13
4	4	13	0	0	take@1,0	0
4	5	21	0	1	blue-10-cross@0,1	8
3	4	25	0	0	brown-30-cross@3,3	13
4	6	34	0	1	take@0,1	13
4	7	34	0	0	take@1,1	0
3	5	43	0	0	take@3,3	18
3	6	43	0	1	take@3,2	0
3	7	43	0	1	blue-40-triangle@2,3	0
3	8	43	0	1	take@2,3	0
4	8	45	0	1	take@2,1	11
4	9	45	0	0	red-30-square@2,3	0
4	10	45	0	0	take@2,2	0
3	9	53	0	0	take@2,2	9
3	10	53	0	1	take@2,1	0
4	11	61	0	1	red-0@2,2	15
4	12	61	0	0	yellow-30-circle@2,4	0
3	11	66	0	0	blue-10-square@2,0	13
3	12	66	0	1	blue-20-cross@2,1	0
4	13	73	0	1	red-30-circle@1,4	12
3	13	81	0	0	blue-30-square@3,1	15
3	14	81	0	1	blue-20-square@3,0	0
3	15	81	0	1	mark:column	0
3	16	81	0	1	take@3,1	0
4	14	87	0	1	take@1,4	14
4	15	87	0	0	take@2,4	0
4	16	87	0	0	brown-30-circle@2,4	0
3	17	91	0	0	take@3,0	10
4	17	97	0	1	blue-20-square@3,3	10
4	18	97	0	0	yellow-10-circle@2,5	0
3	18	104	0	0	yellow-0@1,2	12
3	19	104	0	1	green-40-cross@0,1	0
4	19	110	0	1	yellow-30-square@3,5	12
4	20	110	0	0	yellow-20-cross@2,6	0
4	21	110	0	0	take@2,6	0
3	20	115	0	0	green-10-cross@3,1	11
3	21	115	0	1	red-40-square@-1,0	0
3	22	115	0	1	take@1,0	0
4	22	122	0	1	take@2,2	12
3	23	129	0	0	take@-1,0	14
3	24	129	0	1	take@2,0	0
4	23	133	0	1	yellow-0@1,5	11
4	24	133	0	0	red-0@0,5	0
3	25	140	0	0	take@0,0	11
4	25	148	0	1	blue-10-circle@4,3	14
4	26	148	0	0	yellow-20-square@4,5	0
4	27	148	0	0	take@4,5	0
3	26	151	0	0	green-30-triangle@3,2	10
3	27	151	0	1	green-20-circle@4,1	0
3	28	151	0	1	take@0,1	0
4	28	160	0	1	take@3,5	12
4	29	160	0	0	take@0,5	0
3	29	164	0	0	take@4,1	13
4	30	172	0	1	take@1,5	12
4	31	172	0	0	take@2,5	0
3	30	177	0	0	brown-0@0,2	13
3	31	177	0	1	red-0@-1,2	0
4	32	185	0	1	brown-20-square@3,2	12
3	32	189	0	0	brown-30-square@3,3	12
3	33	189	0	1	red-30-square@3,4	0
3	34	189	0	1	take@3,4	0
4	33	195	0	1	take@3,2	10
4	34	195	0	0	brown-20-triangle@3,4	0
3	35	201	0	0	take@3,3	12
3	36	201	0	1	take@3,2	0
4	35	212	0	1	red-10-cross@2,2	17
4	36	212	0	0	red-10-triangle@4,4	0
3	37	215	0	0	take@3,1	14
4	37	221	0	1	green-20-triangle@4,5	9
4	38	221	0	0	green-30-triangle@3,5	0
4	39	221	0	0	take@4,5	0
3	38	229	0	0	brown-10-triangle@1,0	14
3	39	229	0	1	blue-0@2,2	0
4	40	232	0	1	take@3,5	11
3	40	239	0	0	blue-30-triangle@2,3	10
3	41	239	0	1	red-20-triangle@2,0	0
4	41	244	0	1	green-10-circle@5,3	12
3	42	253	0	0	red-10-cross@-2,2	13
4	42	261	0	1	take@5,3	16
4	43	261	0	0	take@3,3	0
3	43	264	0	0	take@-2,2	11
3	44	264	0	1	take@-1,2	0
4	44	273	0	1	take@4,3	12
4	45	273	0	0	green-20-square@3,3	0
3	45	280	0	0	take@0,2	16
3	46	280	0	1	take@1,2	0
3	47	280	0	1	yellow-20-triangle@2,4	0
3	48	280	0	1	take@2,0	0
4	46	284	0	1	red-20-square@4,5	11
4	47	284	0	0	yellow-20-triangle@3,5	0
4	48	284	0	0	take@3,5	0
3	49	292	0	0	take@2,4	12
3	50	292	0	1	take@2,3	0
4	49	300	0	1	take@3,3	16
3	51	312	0	0	take@2,2	19
3	52	312	0	1	take@2,1	0
4	50	320	0	1	green-30-circle@1,3	20
4	51	320	0	0	blue-30-triangle@1,4	0
3	53	325	0	0	green-10-square@1,-1	13
3	54	325	0	1	green-20-square@0,-1	0
3	55	325	0	1	take@0,-1	0
4	52	332	0	1	green-40-cross@3,2	12
4	53	332	0	0	brown-10-cross@5,4	0
4	54	332	0	0	take@1,4	0
3	56	338	0	0	take@1,-1	12
4	55	345	0	1	take@5,4	12
3	57	350	0	0	brown-40-triangle@1,-1	12
4	56	355	0	1	yellow-40-triangle@5,4	10
4	57	355	0	0	brown-10-triangle@4,3	0
4	58	355	0	0	take@4,3	0
3	58	363	0	0	take@1,-1	13
3	59	363	0	1	take@1,1	0
3	60	363	0	1	yellow-10-square@1,-1	0
4	59	371	0	1	take@4,5	16
3	61	376	0	0	red-20-square@1,-2	13
3	62	376	0	1	brown-40-square@1,1	0
4	60	382	0	1	brown-40-square@5,3	11
4	61	382	0	0	red-20-circle@1,2	0
3	63	389	0	0	yellow-30-square@2,-2	13
3	64	389	0	1	red-10-square@2,-1	0
3	65	389	0	1	take@2,-1	0
4	62	395	0	1	yellow-10-cross@4,5	13
4	63	395	0	0	green-10-square@4,3	0
3	66	403	0	0	blue-40-square@1,2	14
4	64	408	0	1	green-40-circle@1,4	13
3	67	418	0	0	take@1,2	14
3	68	418	0	1	take@1,1	0
4	65	425	0	1	mark:column	17
3	69	432	0	0	take@1,0	14
3	70	432	0	1	take@1,-1	0
4	66	439	0	1	take@1,4	14
4	67	439	0	0	take@1,2	0
3	71	446	0	0	take@1,-2	14
3	72	446	0	1	yellow-40-circle@3,-2	0
4	68	455	0	1	take@1,3	16
4	69	455	0	0	green-20-circle@1,4	0
4	70	455	0	0	take@5,4	0
3	73	459	0	0	green-40-square@3,-3	13
3	74	459	0	1	green-30-circle@2,-3	0
4	71	465	0	1	take@1,4	10
4	72	478	0	1	blue-10-triangle@3,5	13
4	73	478	0	0	yellow-30-cross@5,5	0
4	74	478	0	0	take@5,5	0
3	75	478	0	0	green-10-triangle@1,-3	19
3	76	478	0	1	yellow-20-circle@3,-1	0
3	77	478	0	1	take@3,-3	0
4	75	489	0	1	take@4,5	11
4	76	489	0	0	take@3,5	0
3	78	491	0	0	take@3,-1	13
3	79	491	0	1	take@3,-2	0
4	77	499	0	1	brown-10-square@1,4	10
4	78	499	0	0	green-40-square@4,2	0
4	79	499	0	0	mark:column	0
4	80	499	0	0	take@4,4	0
3	80	507	0	0	brown-30-circle@2,-4	16
4	81	515	0	1	green-0@4,1	16
4	82	515	0	0	blue-0@5,1	0
3	81	521	0	0	take@2,-2	14
3	82	521	0	1	take@2,-4	0
4	83	528	0	1	green-0@3,1	12
3	83	533	0	0	take@2,-3	12
3	84	533	0	1	blue-10-circle@2,-3	0
4	84	540	0	1	take@5,1	12
4	85	540	0	0	take@3,1	0
3	85	547	0	0	green-0@0,-3	13
3	86	547	0	1	red-20-circle@3,-3	0
4	86	553	0	1	take@4,1	13
4	87	553	0	0	brown-40-triangle@0,4	0
4	88	553	3	\N	\N	\N
3	87	561	0	0	brown-20-square@3,-4	14
3	88	561	0	1	brown-40-cross@3,-5	0
3	89	577	0	0	green-30-square@0,-2	16
3	90	577	3	\N	\N	\N
5	1	11	0	0	blue-3@E3	\N
5	2	11	0	1	green-3@G3	\N
5	3	14	0	0	blue-8@A8	\N
5	4	14	0	1	green-4@G4	\N
5	5	18	0	0	red-sun@B3	\N
5	6	18	0	1	green-F@F4	\N
5	7	22	0	0	red-E@E9	\N
5	8	22	0	1	green-E@E4	\N
5	9	25	0	0	blue-7@A7	\N
5	10	25	0	1	green-heart@F3	\N
5	11	28	0	0	blue-G@G1	\N
5	12	28	0	1	green-H@H3	\N
5	13	32	0	0	blue-E@E5	\N
5	14	32	0	1	green-star@C8	\N
5	15	34	0	0	red-moon@C5	\N
5	16	34	0	1	green-7@C7	\N
5	17	38	0	0	blue-sun@C2	\N
5	18	38	0	1	green-9@C9	\N
5	19	41	0	0	blue-B@B9	\N
5	20	41	0	1	green-I@I3	\N
5	21	44	0	0	blue-square@I6	\N
5	22	44	0	1	green-8@D8	\N
5	23	47	0	0	red-2@I2	\N
5	24	47	0	1	green-C@C6	\N
5	25	50	0	0	blue-star@C9	\N
5	26	50	0	1	green-B@B6	\N
5	27	53	0	0	red-F@F9	\N
5	28	53	0	1	green-G@G5	\N
5	29	57	0	0	blue-joker@H9	\N
5	30	57	0	1	green-spade@D4	\N
5	31	60	0	0	red-7@I7	\N
5	32	60	0	1	green-A@A6	\N
5	33	64	0	0	blue-H@H2	\N
5	34	64	0	1	green-2@F2	\N
5	35	67	0	0	red-H@H1	\N
5	36	67	0	1	green-diamond@G2	\N
5	37	70	0	0	blue-moon@B5	\N
5	38	70	0	1	green-moon@C4	\N
5	39	73	0	0	blue-club@D9	\N
5	40	73	0	1	green-joker@G6	\N
5	41	77	0	0	blue-F@F7	\N
5	42	77	0	1	green-triangle@G7	\N
5	43	80	0	0	red-5@D5	\N
5	44	80	0	1	green-5@C5	\N
5	45	83	0	0	red-6@F6	\N
5	46	83	0	1	green-6@D6	\N
5	47	86	0	0	red-B@B7	\N
5	48	86	0	1	green-club@E8	\N
5	49	90	0	0	red-9@I9	\N
5	50	90	0	1	yellow-B@B1	\N
5	51	93	0	0	blue-diamond@I1	\N
5	52	93	0	1	yellow-C@C1	\N
5	53	96	0	0	blue-A@A9	\N
5	54	96	0	1	yellow-2@B2	\N
5	55	99	0	0	blue-I@I3	\N
5	56	99	0	1	yellow-E@E1	\N
5	57	103	0	0	red-I@I4	\N
5	58	103	0	1	yellow-F@F1	\N
5	59	106	0	0	blue-4@H4	\N
5	60	106	0	1	yellow-triangle@G8	\N
5	61	109	0	0	blue-2@A2	\N
5	62	109	0	1	yellow-club@F8	\N
5	63	112	0	0	blue-C@C3	\N
5	64	112	0	1	yellow-sun@A1	\N
5	65	115	0	0	blue-1@C1	\N
5	66	115	0	1	yellow-7@H7	\N
5	67	118	0	0	blue-6@E6	\N
5	68	118	0	1	yellow-8@H8	\N
5	69	122	0	0	red-heart@D3	\N
5	70	122	0	1	yellow-G@G9	\N
5	71	125	0	0	blue-5@I5	\N
5	72	125	0	1	yellow-1@D1	\N
5	73	128	0	0	blue-triangle@G7	\N
5	74	128	0	1	yellow-I@I8	\N
5	75	131	0	0	red-A@A5	\N
5	76	131	0	1	yellow-6@H6	\N
5	77	135	0	0	red-D@D6	\N
5	78	135	0	1	yellow-square@H5	\N
5	79	139	0	0	red-joker@D2	\N
5	80	139	0	1	yellow-moon@A4	\N
5	81	142	0	0	red-star@B8	\N
5	82	142	0	1	yellow-A@A3	\N
5	83	145	0	0	red-G@G6	\N
5	84	145	0	1	yellow-3@B3	\N
5	85	148	0	0	red-square@G5	\N
5	86	148	0	1	yellow-heart@E2	\N
5	87	152	0	0	red-diamond@H3	\N
5	88	152	0	1	yellow-joker@C1	\N
5	89	155	0	0	red-4@B4	\N
5	90	155	0	1	yellow-5@G5	\N
5	91	158	0	0	red-3@F3	\N
5	92	158	0	1	yellow-spade@F5	\N
5	93	162	0	0	red-triangle@I8	\N
5	94	162	0	1	yellow-D@D2	\N
5	95	165	0	0	red-club@D7	\N
5	96	165	0	1	yellow-9@F9	\N
5	97	165	3	\N	\N	\N
6	1	4	1	1	["\\u0636\\u064a\\u0641","m5WfUBIyZ2IYZS/hORFnfmnJjstdeZvK51x1n7mExl4=",null]	\N
6	2	13	0	0	brown-30-circle@2,3	\N
6	3	19	0	1	red-20-triangle@1,-1	\N
6	4	22	0	1	take@1,-1	\N
6	5	28	0	2	green-30-circle@3,3	\N
6	6	31	0	2	take@3,3	\N
6	7	34	2	2	resigned	\N
6	8	43	0	1	take@2,3	\N
6	9	43	0	3	blue-20-square@2,3	\N
6	10	49	0	0	exchange:blue-0	\N
6	11	55	0	1	blue-0@3,3	\N
6	12	55	0	2	red-20-cross@2,0	\N
6	13	55	0	2	take@2,0	\N
6	14	59	0	1	take@0,0	\N
6	15	64	0	0	take@1,0	\N
6	16	64	0	3	blue-40-square@2,4	\N
6	17	64	0	3	take@2,4	\N
6	18	70	0	0	exchange:brown-40-circle	\N
6	19	75	0	1	exchange:yellow-10-triangle	\N
6	20	75	0	2	green-0@0,1	\N
6	21	75	0	3	red-40-cross@3,1	\N
6	22	82	0	0	green-20-triangle@2,0	\N
6	23	88	0	1	blue-20-triangle@4,3	\N
6	24	88	0	2	blue-40-triangle@2,4	\N
6	25	88	0	2	take@2,0	\N
6	26	92	0	1	take@2,4	\N
6	27	92	0	3	green-30-triangle@0,0	\N
6	28	97	0	0	green-40-circle@2,0	\N
6	29	103	0	1	red-40-circle@4,1	\N
6	30	106	0	1	take@4,1	\N
6	31	112	0	0	take@3,1	\N
6	32	112	0	2	brown-20-circle@2,4	\N
6	33	112	0	2	take@2,0	\N
6	34	120	0	1	take@2,4	\N
6	35	120	0	3	blue-40-cross@4,4	\N
6	36	125	0	0	blue-10-triangle@3,4	\N
6	37	130	0	1	green-10-circle@-1,0	\N
6	38	130	0	2	green-10-square@-1,1	\N
6	39	130	0	2	take@-1,1	\N
6	40	133	0	1	take@-1,0	\N
6	41	133	0	3	exchange:green-30-cross	\N
6	42	138	0	0	brown-10-square@3,5	\N
6	43	147	0	1	green-0@2,0	\N
6	44	147	0	2	blue-10-circle@2,4	\N
6	45	147	0	2	mark:column	\N
6	46	147	0	2	take@2,0	\N
6	47	150	0	1	take@2,4	\N
6	48	150	0	3	blue-10-square@2,5	\N
6	49	150	0	3	take@2,5	\N
6	50	150	0	2	take@3,5	\N
6	51	159	0	0	brown-20-cross@5,3	\N
6	52	167	0	1	red-10-square@2,4	\N
6	53	167	0	2	green-40-triangle@0,-1	\N
6	54	167	0	2	take@0,-1	\N
6	55	170	0	1	take@0,0	\N
6	56	175	0	0	take@0,1	\N
6	57	175	0	3	exchange:green-10-triangle	\N
6	58	178	0	0	brown-10-triangle@1,0	\N
6	59	184	0	1	blue-30-square@4,5	\N
6	60	184	0	2	yellow-10-circle@2,0	\N
6	61	184	0	2	take@2,4	\N
6	62	187	0	1	take@2,0	\N
6	63	187	0	3	red-30-triangle@3,5	\N
6	64	194	0	0	blue-40-circle@2,4	\N
6	65	200	0	1	brown-40-cross@3,1	\N
6	66	200	0	2	red-30-circle@2,5	\N
6	67	200	0	2	mark:column	\N
6	68	200	0	2	take@2,5	\N
6	69	204	0	1	take@2,4	\N
6	70	204	0	3	blue-20-circle@1,3	\N
6	71	204	0	3	take@1,3	\N
6	72	204	0	2	take@5,3	\N
6	73	208	0	1	take@4,3	\N
6	74	214	0	0	red-40-square@2,5	\N
6	75	220	0	1	exchange:yellow-30-triangle	\N
6	76	220	0	2	brown-10-circle@2,0	\N
6	77	220	0	2	take@2,0	\N
6	78	224	0	1	take@1,0	\N
6	79	224	0	3	brown-30-square@2,6	\N
6	80	230	0	0	brown-10-cross@4,1	\N
6	81	233	0	0	take@1,1	\N
6	82	233	0	3	take@4,1	\N
6	83	233	0	2	take@3,1	\N
6	84	243	0	1	take@2,1	\N
6	85	247	0	1	yellow-20-square@1,6	\N
6	86	247	0	2	yellow-40-square@1,5	\N
6	87	247	0	2	mark:column	\N
6	88	247	0	2	take@1,6	\N
6	89	250	0	1	take@1,5	\N
6	90	250	0	3	exchange:brown-20-square	\N
6	91	257	0	0	yellow-40-circle@5,4	\N
6	92	264	0	1	yellow-30-cross@1,2	\N
6	93	267	0	1	take@1,2	\N
6	94	273	0	0	take@2,2	\N
6	95	273	0	2	red-30-square@3,6	\N
6	96	273	0	2	mark:row	\N
6	97	273	0	2	take@2,6	\N
6	98	279	0	1	take@3,6	\N
6	99	279	0	3	blue-30-circle@6,4	\N
6	100	284	0	0	brown-30-cross@3,6	\N
6	101	290	0	1	brown-30-triangle@6,5	\N
6	102	290	0	2	brown-40-circle@3,7	\N
6	103	290	0	2	take@3,7	\N
6	104	294	0	1	take@3,6	\N
6	105	294	0	3	exchange:yellow-10-triangle	\N
6	106	299	0	0	yellow-10-square@4,6	\N
6	107	305	0	1	blue-20-cross@4,3	\N
6	108	308	0	1	take@4,3	\N
6	109	313	0	0	take@4,6	\N
6	110	313	0	3	take@4,5	\N
6	111	313	0	2	yellow-30-triangle@5,5	\N
6	112	313	0	2	take@6,5	\N
6	113	319	0	1	take@5,5	\N
6	114	319	0	3	yellow-20-cross@5,3	\N
6	115	326	0	0	red-0@2,6	\N
6	116	332	0	1	yellow-0@5,2	\N
6	117	332	0	2	red-10-circle@3,6	\N
6	118	332	0	3	yellow-10-cross@4,2	\N
6	119	340	0	0	green-30-cross@6,3	\N
6	120	345	0	1	green-10-triangle@7,3	\N
6	121	345	0	2	green-20-circle@7,4	\N
6	122	345	0	2	take@7,4	\N
6	123	349	0	1	take@6,4	\N
6	124	349	0	3	green-20-cross@2,2	\N
6	125	354	0	0	yellow-30-circle@5,1	\N
6	126	360	0	1	discard:blue-0	\N
6	127	360	0	2	red-20-circle@4,6	\N
6	128	360	0	2	take@2,6	\N
6	129	364	0	1	take@4,6	\N
6	130	370	0	0	take@3,6	\N
6	131	370	0	3	brown-20-square@2,6	\N
6	132	373	0	0	yellow-10-triangle@5,5	\N
6	133	376	0	0	take@5,5	\N
6	134	376	0	3	take@5,1	\N
6	135	376	3	\N	\N	\N
8	1	5	2	0	resigned	\N
8	2	5	3	0	cancelled	\N
9	1	8	0	0	brown-30-cross@0,-1	\N
7	1	99	2	0	timeout	10
7	2	99	3	\N	\N	\N
9	2	68	0	1	yellow-40-square@1,2	\N
9	3	75	0	1	take@1,2	\N
9	4	81	0	2	blue-40-cross@2,0	\N
9	5	87	0	0	blue-40-square@3,0	\N
9	6	91	0	0	take@3,0	\N
9	7	96	0	2	take@2,0	\N
9	8	101	0	1	brown-20-circle@1,-1	\N
9	9	105	0	2	yellow-20-triangle@3,1	\N
9	10	111	0	0	green-40-square@2,3	\N
9	11	116	0	1	red-20-triangle@3,2	\N
9	12	120	0	1	take@3,1	\N
10	1	3	1	1	["guest","eWNYLDaUe2sTabJv9/ibjHRmFdhpOkcmOUkcDP3Trok=",null]	\N
10	2	9	4	1	\N	\N
10	3	13	1	1	["another guest","Uq2Y/i/PoZuG1L+XRs8QLySCN0bxuVxE9GXWSdfLQZI=",null]	\N
7	3	206	5	\N	2dc72a25a0c485630f3532936b66ea4b	\N
11	1	3	1	1	[null,"GySwbxdC6Z/PMLVbEdj5vn0GXzkSU1V6Ekqnswa+ZpI=",null]	\N
12	1	58	0	0	star@C7	58
12	2	64	0	1	4@I4	6
12	3	69	0	2	E@E6	5
12	4	75	0	0	B@B8	6
12	5	81	0	1	triangle@I7	5
12	6	87	0	2	joker@D9	6
12	7	92	0	0	7@I7	5
12	8	98	0	1	square@G5	6
12	9	103	0	2	sun@B2	5
12	10	108	0	0	C@C5	5
12	11	113	0	1	7@B7	5
12	12	119	0	2	B@B6	5
12	13	124	0	0	club@F7	5
12	14	129	0	1	diamond@I3	5
12	15	134	0	2	1@B1	5
12	16	140	0	0	9@A9	6
12	17	145	0	1	A@A7	5
12	18	151	0	2	diamond@H3	5
12	19	157	0	0	sun@C3	6
12	20	163	0	1	9@A9	6
12	21	169	0	2	7@E7	6
12	22	175	0	0	I@I2	5
12	23	180	0	1	star@B8	5
12	24	186	0	2	triangle@I7	6
12	25	192	0	0	5@F5	6
12	26	198	0	1	spade@F5	5
12	27	203	0	2	G@G7	5
12	28	209	0	0	spade@E6	6
12	29	215	0	1	D@D9	6
12	30	220	0	2	club@F8	5
12	31	225	0	0	4@G4	5
12	32	231	0	1	8@A8	6
12	33	238	0	2	C@C5	7
12	34	243	0	0	F@F8	5
12	35	249	0	1	B@B9	6
12	36	258	0	2	moon@C4	9
12	37	265	0	0	heart@D3	7
12	38	271	0	1	5@D5	6
12	39	277	0	2	A@A3	6
12	40	283	0	0	8@B8	6
12	41	289	0	1	sun@C2	6
12	42	295	0	2	2@E2	6
12	43	300	0	0	moon@B4	5
12	44	306	0	1	C@C1	6
12	45	311	0	2	9@G9	5
12	46	317	0	0	G@G2	6
12	47	322	0	1	F@F9	5
12	48	328	0	2	F@F1	6
12	49	333	0	0	A@A1	5
12	50	339	0	1	G@G8	6
12	51	345	0	2	8@H8	6
12	52	350	0	0	joker@I6	5
12	53	356	0	1	moon@B6	5
12	54	361	0	2	D@D5	4
12	55	367	0	0	2@F2	6
12	56	373	0	1	H@H5	6
12	57	378	0	2	6@G6	5
12	58	384	0	0	H@H9	6
12	59	390	0	1	club@D8	6
12	60	396	0	2	heart@D2	6
12	61	402	0	0	3@H3	6
12	62	408	0	1	2@G2	6
12	63	414	0	2	3@B3	5
12	64	419	0	0	square@H4	5
12	65	425	0	1	6@I6	6
12	66	431	0	2	I@I8	6
12	67	437	0	0	D@D6	6
12	68	443	0	1	I@I5	6
12	69	449	0	2	4@B4	6
12	70	455	0	0	E@E9	6
12	71	461	0	1	joker@G1	6
12	72	467	0	2	H@H3	6
12	73	467	3	\N	\N	\N
12	74	474	5	\N	827c784462dda0808fd1c6764b75212b	\N
13	1	3	1	1	[null,"P+/HCLoBTAWWgg8gbrkpxmAOy5DBGENZ+Vf5rc+jJqc=",null]	\N
13	2	7	3	2	cancelled	\N
\.


--
-- Data for Name: fixtures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fixtures (key, tournament, state, game, players, ranks, game_id, finished_at, strengths) FROM stdin;
1	\N	rated	blockers	ada Bo	1 2	44d848784cb091d3e51e5bc5970c72a3	1799033543551	[[1200,350],[1200,350]]
3	7c75eb249c5d46e9558f55db872e06be	played	m	Bo ada	1 1	798dcb0eac6925a32b7f1c2db5ff9638	1799033543835	\N
5	7c75eb249c5d46e9558f55db872e06be	played	m	greedy Bo	1 2	5ece6fa601b9d66e01b3910e7dca63f1	1799033544408	\N
4	7c75eb249c5d46e9558f55db872e06be	played	m	ada greedy	2 1	b698b349ab59aaaf36883bb0aa19640d	1799033544432	\N
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (key, id, game, status, created_at, rules_version, setup, summary, listed, edition) FROM stdin;
1	44d848784cb091d3e51e5bc5970c72a3	blockers	finished	1799033541368	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["ada",null,false,null,"ada"],["Bo",null,false,null,"Bo"]],"deal":["C 4 triangle 2 A 7 joker spade square B I heart 5 3 club moon E 9 diamond sun G F 1 star D 8 H 6","spade diamond 5 square triangle heart C F G 3 sun 8 2 9 B 7 1 4 club joker moon A E star D I H 6"],"salt":"895c48d328febc1ed0c10c4f9fb06bee","secret":"gzB/0gZqxm6UoetuC+bGEcTD4GIE9/VHLbc5hnnO2mI=","preset":false,"clock":60,"public":true,"host":"-","source":"ladder","competitive":true,"ratings":[1200,1200]}	{"seats":[{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200,"after":null}},{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":{"before":1200,"after":null}}],"points":[15,17],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1	0
2	798dcb0eac6925a32b7f1c2db5ff9638	m	finished	1799033542899	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["Bo",null,false,null,"Bo"],["ada",null,false,null,"ada"]],"deal":["blue-30-triangle green-20-cross brown-30-triangle brown-30-square yellow-20-triangle red-10-circle blue-20-square green-20-circle red-40-cross green-0 brown-10-cross green-30-circle red-0 brown-40-circle red-10-cross blue-0 blue-30-circle blue-40-circle brown-20-square yellow-20-cross brown-20-triangle blue-0 brown-10-triangle blue-30-cross brown-10-circle blue-20-triangle brown-20-circle yellow-20-square yellow-40-triangle brown-40-square yellow-40-square red-30-cross red-10-square brown-40-cross brown-40-triangle brown-10-square yellow-40-cross green-20-triangle brown-30-cross green-40-square green-30-triangle blue-10-cross yellow-40-circle red-20-triangle brown-20-cross brown-0 green-30-cross red-40-square green-30-square blue-30-square"],"salt":"6a604dce105317dd968ac9b55c7e0402","secret":"tiQU7SuRgFsvITLCxYA+8GmNXhKVctSd/AsyZ/QoiiA=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7c75eb249c5d46e9558f55db872e06be","competitive":true}	{"seats":[{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[120,120],"ranks":[1,1],"winners":[0,1],"reason":"played_out"}	1	0
4	5ece6fa601b9d66e01b3910e7dca63f1	m	finished	1799033543855	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["greedy","greedy",false,null,"greedy"],["Bo",null,false,null,"Bo"]],"deal":["yellow-0 blue-40-circle green-10-cross brown-40-circle blue-30-square brown-30-circle red-30-square blue-40-square yellow-20-cross yellow-0 blue-10-cross red-30-circle red-0 brown-40-triangle green-20-triangle yellow-30-circle blue-20-square yellow-10-circle yellow-30-square green-30-triangle yellow-40-triangle green-20-square blue-10-circle red-0 brown-20-square yellow-20-square brown-40-square brown-20-triangle red-10-cross red-10-triangle green-10-circle green-40-square red-20-square blue-0 green-0 yellow-20-triangle green-30-circle blue-30-triangle green-40-cross brown-10-cross yellow-10-cross brown-10-triangle brown-10-square red-20-circle green-0 green-10-square green-40-circle green-20-circle blue-10-triangle yellow-30-cross"],"salt":"dc5a583379cf41b487c342fc74d18674","secret":"Q8yVpWJ3dS6dsE75i8ajq6RxsZsIeRGU3UXGq2sI0DE=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7c75eb249c5d46e9558f55db872e06be","competitive":true}	{"seats":[{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"Bo","bot":null,"open":false,"reserved":false,"player":"Bo","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[370,130],"ranks":[1,2],"winners":[0],"reason":"played_out"}	1	0
3	b698b349ab59aaaf36883bb0aa19640d	m	finished	1799033543855	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[["ada",null,false,null,"ada"],["greedy","greedy",false,null,"greedy"]],"deal":["red-40-circle blue-40-circle yellow-10-cross brown-10-cross blue-20-triangle blue-30-cross brown-30-cross blue-10-square brown-30-square red-0 green-40-cross green-20-circle brown-20-cross yellow-0 blue-40-triangle green-30-triangle blue-20-cross blue-30-square blue-20-square green-10-cross red-40-square brown-10-triangle yellow-40-circle brown-40-triangle blue-0 brown-0 red-20-triangle blue-30-triangle red-30-square red-20-square green-30-circle red-10-cross green-20-square green-10-square yellow-20-triangle yellow-30-square red-20-circle blue-40-square yellow-10-square brown-20-square brown-40-square brown-30-circle red-10-square green-0 blue-10-circle green-40-square brown-40-cross green-10-triangle yellow-20-circle green-30-square"],"salt":"71a073926dae7ccf4d3e884e5de9ee1f","secret":"wk6dr1iy0V4Zr5R4OYPUxtTaCyPeBt4LwLhHc9Fyt/s=","preset":false,"clock":60,"public":true,"host":"-","host_account":"ada","source":"tournament","tournament_id":"7c75eb249c5d46e9558f55db872e06be","competitive":true}	{"seats":[{"name":"ada","bot":null,"open":false,"reserved":false,"player":"ada","invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":"greedy","bot":"greedy","open":false,"reserved":false,"player":"greedy","invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[0,230],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1	0
5	811ebe523e326b68647f7f22b6422553	blockers	finished	1799033544484	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":true},"players":[["\\u5148\\u624b",null,false,"qG5FKFkNn6YHkheCpHJPyeJwe5Gg2e8iDZCWS/trOc0=",null],[null,"greedy",false,null,null]],"deal":["sun 7 star F E B moon 2 5 H 9 square 6 I diamond D heart A 3 joker G C 8 4 1 spade triangle club","4 3 F E triangle star A H heart 8 9 7 D I B C G spade sun 5 2 diamond moon joker 6 1 square club","3 B 8 E star 7 G sun diamond square moon joker H 4 C F club A triangle 2 I heart 9 5 1 6 D spade","2 5 club B C triangle I E F 7 sun moon diamond 8 G 1 A 6 square spade 3 heart joker D 4 star H 9"],"salt":"1e3c69e1550796b57d0c5fafb47ad0ed","secret":"WKiBrFSVL2RndPc/7gvAeXN+mL27X6tiJZQS0GgEE54=","preset":false,"clock":null,"public":true,"host":"pS2MdFDUUJM6r3ndywD386u+XJy2iDBm7c6tu0bxl6M="}	{"seats":[{"name":"\\u5148\\u624b","bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"greedy","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[37,9],"ranks":[2,1],"winners":[1],"reason":"played_out"}	1	0
6	522bba901afd7e6dc96af87eacfedafb	m	finished	1799033544654	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"exchange"},"players":[[null,null,false,"u1rvY48AVRwZS+4jFBsBVvORX2DKPx+mP0kBIU1ByWU=",null],[null,null,true,null,null],[null,null,false,"AsZOsxuzr5KIv2jphXWAYR8/W4XwkzysbD+mtY4klmA=",null],[null,"random",false,null,null]],"deal":["red-10-cross red-20-square brown-0 green-10-cross yellow-30-square blue-10-triangle green-40-circle blue-0 brown-30-circle red-10-square green-10-circle red-20-triangle blue-0 green-0 blue-40-triangle green-30-circle red-20-cross blue-10-square blue-20-square red-40-cross blue-40-square brown-40-circle blue-20-triangle brown-20-circle blue-30-circle green-20-triangle yellow-10-triangle red-30-circle green-30-triangle brown-10-cross blue-30-square yellow-10-circle brown-30-square brown-20-cross red-40-circle brown-10-circle blue-40-cross brown-10-square brown-30-triangle green-10-square green-30-cross red-0 green-0 blue-10-circle red-30-triangle brown-10-triangle brown-40-cross green-40-triangle green-10-triangle yellow-30-circle yellow-20-square yellow-40-square blue-20-circle blue-40-circle yellow-0 red-10-circle green-20-cross red-40-square yellow-30-triangle red-30-square yellow-10-cross yellow-10-square blue-20-cross green-20-circle brown-20-square yellow-40-circle yellow-30-cross red-20-circle yellow-20-cross brown-30-cross"],"salt":"4e42311b20016ef7160cbd1d5950892f","secret":"XbiuGv6qSTYwwzI/ERydNu9hu4B7j2x2z98SKuCI5Bo=","preset":false,"clock":null,"public":false,"host":"G43HTD2v9zBAWVn4IzBozC0vck6FaZ00q1C+Uka3KRk="}	\N	\N	0
7	6fc08b9f3745daaf220ec268ba30f425	blockers	finished	1799033545035	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"GySwbxdC6Z/PMLVbEdj5vn0GXzkSU1V6Ekqnswa+ZpI=",null],[null,null,false,"djdKSzI8M19lCDRAAtQC4OIX54gaEXTE3+7gLGuR1+M=",null]],"deal":["H heart club 8 joker G moon D C A 9 square sun 4 3 star E I 2 7 6 spade F B diamond triangle 1 5","I C square G triangle 8 1 moon 4 club 5 sun joker D 3 6 H 9 star F 2 diamond 7 B heart spade A E"],"salt":"8614c112d280f338c3fe4f8b821bfca0","secret":"YttIZh1tfl7RB2sSkKCV1o875/nNzZRa/cDrEhWKsNQ=","preset":false,"clock":0.01,"public":false,"host":"zwgV7b+DofuKkEjyR0DuaIvbq36xnF+JL7VOdpPALfU="}	\N	\N	0
8	de55676bd54596603f8b8e5d2d71104d	m	finished	1799033545089	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"Q8c8neYDKDz2hXfEj2yt2ood7xfLgjinGEPpfcp2fA0=",null],[null,null,true,null,null]],"deal":["green-10-circle green-20-square green-40-cross red-10-square red-0 blue-20-circle brown-40-square yellow-10-circle red-10-cross brown-20-triangle green-30-cross blue-10-cross yellow-40-square red-20-circle red-40-cross yellow-20-triangle red-40-triangle green-0 blue-30-triangle yellow-30-circle blue-0 red-0 blue-30-circle blue-10-circle yellow-30-triangle red-20-triangle red-30-cross red-20-square green-40-circle yellow-40-triangle brown-20-square brown-30-cross green-10-triangle blue-40-circle green-40-square yellow-10-square green-10-cross green-0 yellow-10-cross red-10-triangle blue-20-triangle red-30-circle green-30-triangle yellow-40-circle blue-20-square brown-10-triangle yellow-30-square brown-10-cross green-20-cross red-20-cross"],"salt":"2274f90cf21c44dc89bac68a469f5b82","secret":"I4x9pEWvLBQd6ZeJB5190gY1AVauFdHVTKx3k8W8+Vc=","preset":false,"clock":null,"public":true,"host":"oVfXKiv0s9DEVQoVMA5QQHgSZDEcCbB6P4rKH0vs4MM=","seconds_to_join":3600}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":"resigned","bank_left":null,"rating":null},{"name":null,"bot":null,"open":true,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}],"points":[60,60],"ranks":[2,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"called_off","seat":0}}	\N	0
9	4a09bb728c767da2513478416a14e413	m	playing	1799033545098	1	{"rules":{"game":"m","trigger":"either","take_order":"right","passing":"discard"},"players":[[null,null,false,"ClrSXrAAABRPaLe649U0Jpy4jHPGxMqgGMmO/k5RwH0=",null],[null,"search",false,null,null],[null,null,false,"3d+AS2vkQE0PU4JfEPmK0t08NS6/8dDWtSgM7WWFB08=",null]],"deal":["brown-0 blue-10-circle brown-40-square yellow-10-cross red-40-cross blue-40-square brown-30-square blue-30-cross brown-30-cross green-0 yellow-40-square blue-0 red-20-triangle green-30-triangle green-20-circle yellow-20-triangle blue-40-cross yellow-10-square brown-20-circle red-0 green-40-square brown-10-circle red-30-triangle red-10-cross green-20-cross green-10-circle red-20-square brown-10-triangle blue-10-triangle red-20-circle blue-20-triangle blue-40-triangle red-40-circle brown-40-circle blue-30-circle green-30-square red-30-square red-10-triangle red-0 yellow-20-cross green-30-circle brown-30-circle brown-40-cross blue-20-square green-10-square brown-20-cross brown-0 green-30-cross yellow-30-triangle green-40-triangle blue-10-square red-10-square green-10-triangle yellow-30-square green-10-cross yellow-10-circle brown-30-triangle yellow-40-circle blue-10-cross green-0"],"salt":"4f9e5b640cbe4c04112666c27c68bd0b","secret":"ZXUHtm1j8xzSyvp06+MDC0SbUQj+hEmd79UkJgf1qdQ=","preset":true,"clock":null,"public":true,"host":"0C7CLvSOKdVyZw1ZPoEJWZNVaMz84knaDqd64srEXcQ="}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":"search","open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":null,"rating":null}]}	1	0
10	00d62c8583db8141823546f7b155802b	blockers	waiting	1799033545222	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[["host",null,false,"1UWgzrf46lZ+RCv4+CviMk4O+vOptr9jmhZo2WuAgyA=",null],[null,null,true,null,null],[null,null,true,null,null]],"deal":["4 7 9 G A I 6 heart diamond sun D 1 F 5 B 2 H moon spade star C club triangle E 8 3 square joker","club A E sun F 4 9 7 square 5 B H moon spade 3 2 8 1 D G joker diamond I 6 triangle C star heart","9 1 4 A H 6 8 D 5 B star club I spade heart diamond joker G C 7 E square triangle moon 3 sun 2 F"],"salt":"2069e2919b25e11261e3c856c0ca911d","secret":"XRBb/IW+3wXr+IzWkShmRqvZOcJjxyAxyYrhtQvaOVc=","preset":false,"clock":null,"public":false,"host":"fLVOGJhuz7Lh+/zBw31pdW+OgAr83sBc8oBpBxg9Tz0="}	\N	\N	0
12	b4920f0e8994bae67ab1acb1147ab2ff	blockers	finished	1799033545247	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,false,"P+/HCLoBTAWWgg8gbrkpxmAOy5DBGENZ+Vf5rc+jJqc=",null],[null,null,false,"ePFnP4sD0658OPm0RzqaTOsyU+PrESAnaRhgfqanolA=",null],[null,null,false,"/igpIFfkTcRB0Pep2ZXY8RACbliLbB47GAoTfzi9toA=",null]],"deal":["5 B star 9 7 C sun club I 3 2 4 spade H G F heart 8 moon E A joker triangle D diamond square 1 6","diamond A 4 square triangle C sun 7 star 2 9 D spade 8 5 B club G moon F heart 3 H 1 6 E I joker","E triangle B club joker sun 1 2 G diamond 7 moon C 9 F A D 8 I 6 star square 3 heart 4 H 5 spade"],"salt":"3412b3526f054ca0fc7b22c477ee0c1d","secret":"4bJwqQ2N2RnQdhRrWsX04ZRWSHy1WnJfCVdnHpDP6GM=","preset":false,"clock":0.01,"public":true,"host":"lA48PEAYpy0mfaSCmYDFkKvYz1HQtBqREnG25Hiejj4=","bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":107.952,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":108.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":108.0,"rating":null}],"points":[14,12,12],"ranks":[3,2,1],"winners":[2],"reason":"played_out"}	1	0
11	2dc72a25a0c485630f3532936b66ea4b	blockers	waiting	1799033545240	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"djdKSzI8M19lCDRAAtQC4OIX54gaEXTE3+7gLGuR1+M=",null],[null,null,true,"GySwbxdC6Z/PMLVbEdj5vn0GXzkSU1V6Ekqnswa+ZpI=",null]],"deal":["I club 4 triangle 7 3 sun 6 8 joker E 2 square H star B A 9 F 1 spade C D G moon heart diamond 5","triangle diamond star F G H joker C 9 D 5 1 3 E 4 7 moon heart I sun spade A square 2 8 club 6 B"],"salt":"3574e254826044d89d86ceb8212ed29f","secret":"J6pYeXR3PsZ13E26N+glLMxEUdvfpMzFHJAs3jyti94=","preset":false,"clock":0.01,"public":false,"host":"zwgV7b+DofuKkEjyR0DuaIvbq36xnF+JL7VOdpPALfU=","seconds_to_join":3600}	\N	\N	0
13	827c784462dda0808fd1c6764b75212b	blockers	finished	1799033545720	1	{"rules":{"game":"blockers","scoring":"blockers","two_colours":false},"players":[[null,null,true,"/igpIFfkTcRB0Pep2ZXY8RACbliLbB47GAoTfzi9toA=",null],[null,null,true,"P+/HCLoBTAWWgg8gbrkpxmAOy5DBGENZ+Vf5rc+jJqc=",null],[null,null,true,"ePFnP4sD0658OPm0RzqaTOsyU+PrESAnaRhgfqanolA=",null]],"deal":["B moon 3 7 club I sun A F G triangle H 2 diamond 8 spade 4 square 5 star 1 heart D 9 6 joker C E","diamond A 2 star spade B 9 heart 8 7 H triangle C 5 I 3 square 4 G sun moon E D club 6 1 F joker","D 1 F 7 star 6 E joker heart G H spade A 5 C 3 sun club 9 triangle B diamond 8 square 4 2 I moon"],"salt":"b91e9a0a4851b5879f8add1cc813582b","secret":"hxfHTG4cZmGQNU5ocKavA/fnZmCWAhVa5yKp50uRky4=","preset":false,"clock":0.01,"public":true,"host":"lA48PEAYpy0mfaSCmYDFkKvYz1HQtBqREnG25Hiejj4=","seconds_to_join":3600,"bank":[60.0,2.0]}	{"seats":[{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":false,"reserved":false,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null},{"name":null,"bot":null,"open":true,"reserved":true,"player":null,"invited":null,"forfeit":null,"bank_left":60.0,"rating":null}],"points":[0,0,0],"ranks":[1,1,1],"winners":[],"reason":"cancelled","cancellation":{"cause":"declined","seat":2}}	\N	0
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (key_hash, request_hash, salt, at) FROM stdin;
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (tournament, lower_name, notice) FROM stdin;
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (name, lower_name, key_hash, created_at, address_hash, disabled, notices, held_until) FROM stdin;
expert	expert	\N	1799033541066	\N	f	0	0
search	search	\N	1799033541066	\N	f	0	0
greedy	greedy	\N	1799033541066	\N	f	0	0
random	random	\N	1799033541066	\N	f	0	0
Bo	bo	Bguh3h0sR3RXUsnFPSiWuL+GaoIBA1ToPHsqzw9TXUo=	1799033541224	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	109	0
ada	ada	NjtknetMZ3CulWJII35THYqg4i/R9w2YC6aUkeIB8Ts=	1799033541098	NhyNs444yFnJ+5o8ajB3Llas1+Xbp+7p+XnjWCi7LXQ=	f	110	0
\.


--
-- Data for Name: rating_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_history (player, game, seats, games, rating, deviation, at, game_id, before) FROM stdin;
ada	blockers	2	1	1363.8454467655279	294.5547001355418	1799033543551	44d848784cb091d3e51e5bc5970c72a3	1200
Bo	blockers	2	1	1036.1545532344721	294.5547001355418	1799033543551	44d848784cb091d3e51e5bc5970c72a3	1200
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, game, seats, rating, deviation, games, opponents, cautious, recent) FROM stdin;
random	blockers	2	0	0	0		0	[]
greedy	blockers	2	1200	0	0		1200000	[]
search	blockers	2	1704	0	0		1704000	[]
expert	blockers	2	1887	0	0		1887000	[]
random	blockers	3	0	0	0		0	[]
greedy	blockers	3	1200	0	0		1200000	[]
search	blockers	3	1516	0	0		1516000	[]
expert	blockers	3	1584	0	0		1584000	[]
random	blockers	4	0	0	0		0	[]
greedy	blockers	4	1200	0	0		1200000	[]
search	blockers	4	1483	0	0		1483000	[]
expert	blockers	4	1561	0	0		1561000	[]
random	blockers	5	0	0	0		0	[]
greedy	blockers	5	1200	0	0		1200000	[]
search	blockers	5	1472	0	0		1472000	[]
expert	blockers	5	1548	0	0		1548000	[]
random	m	2	444	0	0		444000	[]
greedy	m	2	1200	0	0		1200000	[]
search	m	2	1522	0	0		1522000	[]
expert	m	2	1550	0	0		1550000	[]
random	m	3	237	0	0		237000	[]
greedy	m	3	1200	0	0		1200000	[]
search	m	3	1341	0	0		1341000	[]
expert	m	3	1436	0	0		1436000	[]
random	m	4	285	0	0		285000	[]
greedy	m	4	1200	0	0		1200000	[]
search	m	4	1348	0	0		1348000	[]
expert	m	4	1348	0	0		1348000	[]
random	m	5	304	0	0		304000	[]
greedy	m	5	1200	0	0		1200000	[]
search	m	5	1298	0	0		1298000	[]
expert	m	5	1364	0	0		1364000	[]
random	m	6	167	0	0		167000	[]
greedy	m	6	1200	0	0		1200000	[]
search	m	6	1272	0	0		1272000	[]
expert	m	6	1306	0	0		1306000	[]
Bo	blockers	2	1036.1545532344721	294.5547001355418	1	ada	447045	[[[1200,350]]]
ada	blockers	2	1363.8454467655279	294.5547001355418	1	Bo	774736	[[[1200,350]]]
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
1	ada	finished	1	\N	50
1	Bo	finished	1	\N	48
2	Bo	finished	1	\N	65
2	ada	finished	1	\N	66
4	greedy	finished	1	\N	\N
4	Bo	finished	1	\N	109
3	ada	finished	1	\N	110
3	greedy	finished	1	\N	\N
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
0003
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (key, id, organiser, status, created_at, games_planned, terms) FROM stdin;
1	7c75eb249c5d46e9558f55db872e06be	ada	finished	1799033541255	3	{"name": "\\u6625", "rules": {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}, "seats": 2, "games_each": 2, "seconds_per_move": 60, "bots": ["greedy"], "invited": null, "concurrent": 1, "bank_seconds": null, "increment_seconds": null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (game, started, deadline, check_at, player, notice) FROM stdin;
11	1799033545243	\N	1799037145240	\N	\N
\.


--
-- Data for Name: unrated; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unrated (player, game, seats, fixture) FROM stdin;
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, reported_until, handled_until) FROM stdin;
2579316687358891972	1799033545119	1799033545119
\.


--
-- Name: announcements_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.announcements_number_seq', 1, false);


--
-- Name: fixtures_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fixtures_key_seq', 5, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 13, true);


--
-- Name: tournaments_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_key_seq', 1, true);


--
-- Name: announcements announcements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (number);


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
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (key_hash);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (tournament, lower_name);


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
-- Name: unrated unrated_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unrated
    ADD CONSTRAINT unrated_pkey PRIMARY KEY (player, game, seats, fixture);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: disabled_players; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disabled_players ON public.players USING btree (name) WHERE (disabled = true);


--
-- Name: entries_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_player ON public.entries USING btree (player);


--
-- Name: fixtures_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fixtures_by_state ON public.fixtures USING btree (tournament, state, key);


--
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (at);


--
-- Name: invitations_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_name ON public.invitations USING btree (lower_name, notice);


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
-- Name: rating_history_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rating_history_by_game ON public.rating_history USING btree (game_id);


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

\unrestrict mQi17JG978HriNG8jPS45Kar8ICsRaglcGpflDthUkWuDOcAQCLMrNcKMjw4odP

