#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "support/untidy.hpp"
#include "ti4/drafts.hpp"

namespace hexwright::ti4 {
namespace {

const std::string small_draft =
    "ti4-draft 1\nkind milty\nboard 4p_hyperlanes\nsets base pok\nseed 1\nplayer A\nplayer "
    "B\nplayer C\nplayer D\n"
    "slice 42 78 76 23 75 = Red Sun\nslice 39 67 34 74 21\nslice 37 25 77 31 45\nslice 46 49 61 62 "
    "69\n"
    "factions argent keleres mentak sol xxcha\nend\n";

Draft draft_after(const std::vector<std::string>& picks, const std::string& file = small_draft) {
  Draft draft = read_draft({.bytes = file});
  for (const std::string& pick : picks) make_pick(draft, pick, {});
  return draft;
}

std::string objection_to_last(const std::vector<std::string>& picks,
                              const std::string& file = small_draft) {
  return refusal_of([&] { draft_after(picks, file); });
}

TEST(Draft, RunsForwardsBackwardsAndForwards) {
  const Draft draft = draft_after({});
  std::string order;
  for (int turn = 0; turn < draft.length(); ++turn) {
    order += draft.offer().players[draft.picker(turn)];
  }
  EXPECT_EQ(order, "ABCDDCBAABCD");
}

TEST(Draft, RefusesAPickOutOfTurnATakenItemAndASecondOfOneKind) {
  EXPECT_THAT(objection_to_last({"a: slice 1", "C: slice 2"}), HasSubstr("it is B's turn"));
  EXPECT_THAT(objection_to_last({"slice red sun", "slice=1"}), HasSubstr("A has taken that slice"));
  EXPECT_THAT(objection_to_last({"sol", "slice 1", "slice 2", "seat 1", "seat 2"}),
              HasSubstr("D already has a seat"));
  EXPECT_THAT(objection_to_last({"seat 5"}), HasSubstr("only seat 1 to 4"));
  EXPECT_THAT(objection_to_last({"speaker 1"}), HasSubstr("seat 1 is the speaker"));
  EXPECT_THAT(objection_to_last({"hacan"}), HasSubstr("not in this draft"));
  EXPECT_THAT(objection_to_last({"3"}), HasSubstr("is not a pick"));
}

TEST(Draft, LeavesTheCouncilKeleresAHome) {
  EXPECT_THAT(objection_to_last({"argent", "keleres", "xxcha", "mentak"}), HasSubstr("no home"));
  EXPECT_THAT(objection_to_last({"argent", "mentak", "xxcha", "keleres"}), HasSubstr("no home"));
  EXPECT_THAT(objection_to_last({"keleresm", "mentak"}), HasSubstr("no home"));
  EXPECT_THAT(objection_to_last({"keleresm"}, with_all(small_draft, " xxcha", "")),
              HasSubstr("leave a player no faction"));
  EXPECT_THAT(objection_to_last({}, with_all(small_draft, " sol", "")), HasSubstr("cannot seat 4"));
  const Galaxy galaxy = draft_after({"argent", "sol", "xxcha", "keleres", "seat 1"}).galaxy();
  EXPECT_EQ(galaxy[22].tile->ids.async, "94new");
}

TEST(Draft, ShowsTheMapSoFarAndUndoes) {
  Draft draft = draft_after({"sol", "xxcha", "seat 1", "slice 2"});
  const Galaxy before = draft.galaxy();
  EXPECT_EQ(before.counts(), Counts{});
  make_pick(draft, "seat 2", {});
  EXPECT_EQ(draft.galaxy()[26].tile, find_tile("39"));
  EXPECT_THAT(names_of(draft.sitters()), ElementsAre("C", "D", "", ""));
  draft.undo();
  EXPECT_EQ(draft.galaxy(), before);
  EXPECT_THAT(refusal_of([] { draft_after({}).undo(); }), HasSubstr("nobody has picked"));
}

void expect_table_can_be_laid(const DraftOptions& options, std::uint64_t seed) {
  const Board& board = *options.table.board;
  SCOPED_TRACE(board.id + " " + name_of(options.table.kind, draft_kind_names));
  Draft draft = start_draft(options, seed);
  search::Random random(seed);
  pick_at_random(draft, random);
  const Assessment map = assess(draft);
  EXPECT_THAT(map.warnings(), IsEmpty());  // No rule is missed, and one box has every piece.
  const int minors = options.table.kind == DraftKind::minor ? board.players : 0;
  EXPECT_EQ(map.galaxy.counts(), (Counts{board.counts.blue - minors, board.counts.red}));
  for (const Tile tile : map.galaxy.tiles()) EXPECT_TRUE(options.sets.has(tile->set)) << tile->id;
  for (const int home : map.geometry.homes) EXPECT_NE(map.galaxy[home].tile, nullptr);
  EXPECT_EQ(galaxy_of(write_map(map.galaxy, Dialect::exact)), map.galaxy);
  for (const std::string& text : {write_draft(draft), report_draft(draft, {})}) {
    EXPECT_EQ(read_draft({.bytes = text}).picks(), draft.picks());
    EXPECT_EQ(galaxy_of(text), map.galaxy);
  }
}

TEST(Draft, OfEveryKindEndsInATableThatOneBoxCanLay) {
  std::uint64_t seed = 0;
  for (const char* board : {"3p", "4p", "5p", "5p_hyperlanes", "6p", "7p_alt", "8p", "8p_alt"}) {
    expect_table_can_be_laid(options_on(board), ++seed);
  }
  for (const DraftKind kind : {DraftKind::eq, DraftKind::nucleus, DraftKind::minor}) {
    for (const char* board : {"4p", "6p"}) {
      expect_table_can_be_laid(options_on(board, kind), ++seed);
    }
  }
  DraftOptions base = options_on("4p");
  base.sets = {Set::base};
  expect_table_can_be_laid(base, 1);
  for (const auto& [board, sets] : {std::pair("5p_hyperlanes", Sets{Set::base, Set::te}),
                                    std::pair("4p_hyperlanes", every_set)}) {
    DraftOptions with_twins = options_on(board);
    with_twins.sets = sets;
    expect_table_can_be_laid(with_twins, 1);
  }
}

TEST(Draft, OffersWhatTheHostRequiresAndNotWhatIsBanned) {
  const Catalogue catalogue;
  DraftOptions options = options_on("6p");
  options.names = {"A", "B", "C", "D", "E", "F"};
  options.required_factions = {catalogue.faction_named("winnu", {})};
  options.required = {find_tile("80")};
  options.excluded = {find_tile("35")};
  for (const Faction* faction : catalogue.factions()) {
    if (faction->sets.has(Set::pok)) options.banned_factions.push_back(faction);
  }
  const Offer offer = start_draft(options, 1).offer();
  EXPECT_EQ(offer.pool.slices.size(), 7U);
  EXPECT_THAT(offer.factions,
              testing::AllOf(testing::SizeIs(9), Contains(options.required_factions[0])));
  for (const Candidate& each : offer.factions) EXPECT_TRUE(each.faction->sets.has(Set::base));
  EXPECT_THAT(tiles_of(offer.pool),
              testing::AllOf(Contains(find_tile("80")), Not(Contains(find_tile("35")))));
  EXPECT_NE(offer.players, options.names);
  options.keeps_order = true;
  options.given = offer.pool.slices;
  EXPECT_EQ(start_draft(options, 1).offer().players, options.names);
}

TEST(Draft, IsRefusedBeforeAnyonePicksIfItCannotWork) {
  const auto why_not = [](const char* board, const auto& change) {
    return refusal_of([&] {
      DraftOptions options = options_on(board);
      change(options);
      start_draft(options, 1);
    });
  };
  const auto as_usual = [](DraftOptions&) {};
  EXPECT_THAT(why_not("2p", as_usual), HasSubstr("3 to 8 players"));
  EXPECT_THAT(why_not("6p_large", as_usual), HasSubstr("no slices to draft; use 6p"));
  EXPECT_THAT(why_not("7p_alt", [](DraftOptions& each) { each.sets = {Set::base}; }),
              HasSubstr("come with pok"));
  EXPECT_THAT(why_not("8p", [](DraftOptions& each) { each.sets = {Set::base}; }),
              HasSubstr("not enough tiles"));
  EXPECT_THAT(why_not("6p", [](DraftOptions& each) { each.slice_count = 5; }),
              HasSubstr("6 slices or more"));
  EXPECT_THAT(why_not("6p", [](DraftOptions& each) { each.faction_count = 5; }),
              HasSubstr("too small"));
  EXPECT_THAT(why_not("6p", [](DraftOptions& each) { each.faction_count = 26; }),
              HasSubstr("only 25"));
  EXPECT_THAT(why_not("3p", [](DraftOptions& each) { each.names = {"Ann", "Bob", "ann"}; }),
              HasSubstr("two players are called"));
  EXPECT_THAT(
      why_not("3p_hyperlanes",
              [](DraftOptions& each) {
                each.given =
                    read_pool({.bytes = "19,20,21,39,40|22,23,24,41,46|25,26,19,47,48"}).slices;
              }),
      HasSubstr("tile 19 is in the pool twice"));
}

TEST(Draft, NeverLaysABannedFactionAsAMinorOne) {
  DraftOptions options = options_on("3p_hyperlanes", DraftKind::minor);
  const Catalogue catalogue;
  for (const Faction* faction : catalogue.factions()) {
    if (faction->sets.has(Set::base)) options.banned_factions.push_back(faction);
  }
  options.sets.add(Set::te);
  options.faction_count = 3;
  const Offer offer = start_draft(options, 1).offer();
  ASSERT_EQ(offer.pool.common.size(), 3U);
  for (const Tile minor : offer.pool.common) EXPECT_NE(minor->set, Set::base) << minor->id;
}

const std::vector<std::string> all_picks{"keleres", "sol",     "argent",  "xxcha",
                                         "seat 1",  "seat 2",  "seat 3",  "seat 4",
                                         "slice 1", "slice 2", "slice 3", "slice 4"};

TEST(Draft, KeepsItsSeatsWhenItsMapIsTurned) {
  Draft draft = draft_after(all_picks);
  const Galaxy before = draft.galaxy();
  draft.turn(-2);
  const ReadMap read = read_map({.bytes = report_draft(draft, {})});
  EXPECT_EQ(read.galaxy, before.turned(4));
  EXPECT_EQ(read.galaxy.seating().front(), turned_position(before.seating().front(), 4));
  EXPECT_THAT(names_of(read.sitters), ElementsAre("D", "C", "B", "A"));
}

TEST(Draft, GivesTheCouncilKeleresAnyHomeThatIsFree) {
  std::vector<std::string> picks = all_picks;
  picks[3] = "mentak";
  const std::string more = with_all(small_draft, " sol", " hacan sol");
  Draft draft = draft_after(picks, more);
  EXPECT_THAT(refusal_of([&] { draft.choose_home(find_tile("2"), {}); }),
              HasSubstr("needs tile 2"));
  picks[2] = "hacan";
  draft = draft_after(picks, more);
  draft.choose_home(find_tile("58"), {});
  const Draft again = read_draft({.bytes = write_draft_code(draft)});
  EXPECT_EQ(again.galaxy()[again.galaxy().seating()[3]].tile->ids.async, "93new");
  EXPECT_EQ(again.history().revision, 13);
  EXPECT_THAT(refusal_of([] { draft_after({"sol"}).choose_home(find_tile("2"), {}); }),
              HasSubstr("nobody has picked"));
}

/// Each step goes through a link, as it does between phones.
Draft passed_on(const std::vector<std::string>& steps) {
  Draft draft = draft_after({});
  for (const std::string& step : steps) {
    if (step == "undo") {
      draft.undo();
    } else {
      make_pick(draft, step, {});
    }
    draft = read_draft({.bytes = write_draft_code(draft)});
  }
  return draft;
}

TEST(DraftCopies, AreOlderNewerOrAFork) {
  const auto relation = [](const std::vector<std::string>& theirs,
                           const std::vector<std::string>& ours) {
    return relation_of(passed_on(theirs).history(), passed_on(ours).history());
  };
  EXPECT_EQ(relation({"sol"}, {"sol"}), Relation::same);
  EXPECT_EQ(relation({"sol"}, {"sol", "seat 1"}), Relation::older);
  EXPECT_EQ(relation({"sol", "seat 1"}, {}), Relation::newer);
  EXPECT_EQ(relation({"sol"}, {"sol", "undo"}), Relation::older);
  EXPECT_EQ(relation({"sol", "undo", "xxcha"}, {"sol"}), Relation::newer);
  EXPECT_EQ(relation({"sol"}, {"xxcha"}), Relation::fork);
  EXPECT_EQ(relation({"sol", "seat 1", "seat 2"}, {"sol", "undo"}), Relation::fork);
  EXPECT_EQ(relation_of(draft_after({}, with_all(small_draft, "seed 1", "seed 2")).history(),
                        draft_after({}).history()),
            Relation::unrelated);
  EXPECT_EQ(describe_copy(passed_on({"seat 2"}), passed_on({"seat 2", "undo"}), "That link"),
            "That link is older than yours: revision 1 against your 2. In it, A took seat 2, which "
            "was taken back.");
}

TEST(DraftCopies, StayShortHoweverOftenPicksAreTakenBack) {
  Draft draft = draft_after({});
  for (int i = 0; i < 500; ++i) {
    make_pick(draft, "sol", {});
    draft.undo();
  }
  const std::string code = write_draft_code(draft);
  EXPECT_LT(code.size(), 1000U);
  EXPECT_EQ(read_draft({.bytes = code}).history().revision, 1000);
}

TEST(DraftCopies, GoOnWhenAnEarlierOneIsRestored) {
  const Draft mistaken = passed_on({"sol", "seat 1"});
  Draft draft = mistaken;
  draft.restore(passed_on({"sol"}), {});
  EXPECT_EQ(draft.picks().size(), 1U);
  EXPECT_EQ(relation_of(mistaken.history(), draft.history()), Relation::older);
}

TEST(DraftFiles, KeepAnyNameAndTheGroupsOwnTiles) {
  DraftOptions options = options_on("3p_hyperlanes");
  options.catalogue = read_tile_file({.bytes = "ti4-tiles 1\n9001 blue: New Avalon 2/1 cultural "
                                               "biotic\n9002 home The Fey: Elfhame 3/3"});
  options.sets.add(Set::own);
  options.required = {options.catalogue.find("9001")};
  options.required_factions = {options.catalogue.faction_named("fey", {})};
  options.names = {"Zoë # 1_a.b-c", "<b>\"50%\"</b>", "x: y // z"};
  Draft draft = start_draft(options, 1);
  for (const char* pick : {"the fey", "seat 1", "slice 1"}) make_pick(draft, pick, {});
  const std::string code = write_draft_code(draft);
  for (const std::string& text :
       {write_draft(draft), "Your turn: https://example.org/#/ti4?draft=" + code + "."}) {
    const Draft again = read_draft({.bytes = text});
    EXPECT_EQ(again.offer().players, draft.offer().players);
    EXPECT_EQ(write_draft_code(again), code);
  }
}

TEST(DraftFiles, ReadUntidyFilesAsCleanOnes) {
  const std::string clean = write_draft(passed_on({"sol", "seat 1", "undo", "seat 2"}));
  for (const auto& copy : test::untidy_copies(clean)) {
    EXPECT_EQ(text::to_lower(write_draft(read_draft({.bytes = copy.bytes}))), text::to_lower(clean))
        << copy.how;
  }
  std::string cells = clean;
  std::replace(cells.begin(), cells.end(), ' ', ';');
  cells.replace(cells.find("Red;Sun"), 7, "Red Sun");
  EXPECT_EQ(write_draft(read_draft({.bytes = cells})), clean);
}

TEST(DraftFiles, AreRefusedWhenCutShortOrEditedAmiss) {
  const Draft draft = draft_after({"sol", "seat 2"});
  const auto misreading = [](const std::string& text) {
    return refusal_of([&] { read_draft({.bytes = text}); });
  };
  const std::string code = write_draft_code(draft);
  const std::string file = write_draft(draft);
  EXPECT_THAT(misreading(code.substr(0, code.find("_pick.seat"))), HasSubstr("cut short"));
  EXPECT_THAT(misreading(code + "\n" + write_draft_code(draft_after({}))),
              HasSubstr("line 2: a second draft"));
  EXPECT_THAT(misreading(with_all(file, "draft 1", "draft 2")), HasSubstr("line 1: this version"));
  EXPECT_THAT(misreading(with_all(file, "pick B", "pick C")), HasSubstr("line 16: it is B's turn"));
  EXPECT_THAT(misreading(with_all(file, "39 67", "39")),
              HasSubstr("line 11, column 7: this slice has 4"));
  EXPECT_THAT(misreading(with_all(file, "player D\n", "")), HasSubstr("for 4 players, not 3"));
  EXPECT_THAT(misreading(with_all(report_draft(draft, {}), "39,67", "39,68")),
              HasSubstr("this row differs"));
  EXPECT_THAT(misreading(with_all(report_draft(draft, {}), "\nC       -", "\nC       3")),
              HasSubstr("line 6: this row differs"));
  EXPECT_THAT(misreading(with_all(report_draft(draft, {}), "18 1/6", "19 1/6")),
              HasSubstr("this drawing of the board differs"));
  EXPECT_THAT(misreading(file + file),
              HasSubstr("line 18: a draft has ended, and a second starts"));
  EXPECT_THAT(refusal_of([&] { galaxy_of(file); }), HasSubstr("not over"));
}

}  // namespace
}  // namespace hexwright::ti4
