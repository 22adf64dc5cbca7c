// Bans, alliances, dealt factions, drafts on a finished map, and what a host changes on the way.
#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/show/cards.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/tiles/faction_facts.hpp"
#include "support/doors.hpp"
#include "support/property.hpp"
#include "ti4/drafts.hpp"

namespace hexwright::ti4 {
namespace {

DraftOptions on_fair_map() { return {.table = DraftBoard(galaxy_of(fair_string))}; }

Draft through_link(const Draft& draft) { return read_draft({.bytes = write_draft_code(draft)}); }

std::string objection(Draft draft, const std::vector<std::string>& picks) {
  return refusal_of([&] {
    for (const std::string& pick : picks) make_pick(draft, pick, {});
  });
}

std::vector<std::string> ids_in_pool(const Draft& draft) {
  return transformed(draft.on_offer(Item::faction),
                     [&](int i) { return draft.offer().factions[i].faction->id; });
}

TEST(DraftOptions, InAnyMixtureNeverLeaveAPlayerStuck) {
  const Galaxy four = dealt_on(board_named("4p"));
  const Catalogue catalogue;
  test::check_property(
      [&](std::uint64_t seed) {
        search::Random random(seed);
        DraftOptions options{.table = DraftBoard(four)};
        // So few factions that the Council Keleres often meets all three whose homes it may take.
        for (const Faction* faction : catalogue.factions()) {
          const bool is_kept = std::string("keleres mentak xxcha argent sol yin hacan saar nomad")
                                   .find(faction->id) != std::string::npos;
          if (!is_kept) options.banned_factions.push_back(faction);
        }
        options.bans = random.below(2);
        options.deals_factions = random.below(2) == 0;
        if (!options.deals_factions) options.faction_count = 4 + random.below(2);
        options.teams = {{"A", "B", "B", "A"}, static_cast<TeamSeats>(random.below(3))};
        Draft draft = start_draft(options, seed);
        while (!draft.is_over()) {
          RC_ASSERT(!draft.open_picks().empty());
          draft.pick(random.pick(draft.open_picks()), {});
        }
        const Draft again = read_draft({.bytes = report_draft(draft, {})});
        RC_ASSERT(again.galaxy() == draft.galaxy());
        RC_ASSERT(again.history().marks == draft.history().marks);
        for (const Tile home : again.homes()) RC_ASSERT(home != nullptr);
        RC_ASSERT(assess(again).cautions.empty());
      },
      150);
}

TEST(Bans, ComeFirstAndThePoolIsDrawnFromTheRest) {
  DraftOptions options = on_fair_map();
  options.bans = 1;
  options.required_factions = {Catalogue().faction_named("winnu", {})};
  Draft draft = start_draft(options, 1);
  EXPECT_EQ(draft.length(), 24);
  EXPECT_THAT(objection(draft, {"seat 1"}), HasSubstr("bans come first"));
  EXPECT_THAT(objection(draft, {"ban winnu"}), HasSubstr("the host has put"));
  EXPECT_THAT(objection(draft, {"ban nekro", "ban nekro"}), HasSubstr("Player 1 has banned"));
  const std::vector<std::string> banned{"nekro", "sol", "hacan", "yin", "nomad", "saar"};
  for (const std::string& faction : banned) make_pick(draft, "ban " + faction, {});
  EXPECT_EQ(line_for_chat(draft), "Pick 6 of 24: Player 6 banned Saar. Player 1 is next.");
  const std::vector<std::string> pool = ids_in_pool(through_link(draft));
  EXPECT_THAT(pool, testing::AllOf(testing::SizeIs(9), Contains("winnu"),
                                   testing::Each(Not(testing::AnyOfArray(banned)))));
  EXPECT_THAT(objection(draft, {"nekro"}), HasSubstr("not in the pool"));
  EXPECT_THAT(refusal_of([&] { draft.add_faction(Catalogue().faction_named("sol", {}), {}); }),
              HasSubstr("is banned"));
  options.bans = 3;
  options.faction_count = 9;
  EXPECT_THAT(refusal_of([&] { start_draft(options, 1); }), HasSubstr("need 27 factions"));
}

TEST(Bans, NeverMeetAMinorFaction) {
  DraftOptions options = options_on("3p_hyperlanes", DraftKind::minor);
  options.bans = 2;
  const Draft draft = start_draft(options, 1);
  for (const Candidate& candidate : draft.offer().factions) {
    EXPECT_THAT(draft.offer().pool.common, Not(Contains(candidate.homes.front())));
  }
}

TEST(Teams, SitAsTheHostAsks) {
  DraftOptions options = on_fair_map();
  options.teams = {{"A", "B", "A", "B", "C", "C"}, TeamSeats::opposite};
  const Draft opposite = through_link(start_draft(options, 1));
  EXPECT_THAT(objection(opposite, {"seat 1", "seat 4"}), HasSubstr("opposite each other"));
  EXPECT_THAT(objection(opposite, {"seat 1", "seat 2", "seat 3"}),
              HasSubstr("opposite each other"));
  options.teams.seats = TeamSeats::neighbours;
  // Seats 6, 1 and 3, 4 would leave the last pair with 2 and 5.
  EXPECT_THAT(objection(start_draft(options, 1), {"seat 1", "seat 3", "seat 6", "seat 4"}),
              HasSubstr("side by side"));
  options.teams.names.back() = "A";
  EXPECT_THAT(refusal_of([&] { start_draft(options, 1); }), HasSubstr("team 'A' has 3 players"));
}

TEST(FinishedMaps, KeepTheirTilesAndNameTheSpeaker) {
  const test::Json draft = test::ask({{"op", "ti4.draft"},
                                      {"map", fair_string},
                                      {"deal_factions", true},
                                      {"pick",
                                       "seat 1,seat 2,seat 3,seat 4,seat 5,seat 6,speaker "
                                       "1,speaker 2,speaker 3,speaker 4,speaker 6,speaker 5"}});
  EXPECT_EQ(draft["map"]["tts"], fair_string);
  const test::Json sheet = test::ask(
      {{"op", "ti4.convert"}, {"galaxy", draft["draft"]}, {"turn", 1}, {"format", "sheet"}});
  EXPECT_THAT(sheet.value("output", ""),
              HasSubstr("order is Player 6, Player 5, Player 4, Player 3, Player 1 and Player 2."));
  EXPECT_THAT(test::ask({{"op", "ti4.convert"}, {"galaxy", draft["draft"]}, {"format", "svg"}})
                  .value("output", ""),
              HasSubstr(">Speaker<"));
}

TEST(Hosts, RenameAPlayerAndAddAFactionInTheSameDraft) {
  DraftOptions options = on_fair_map();
  options.banned_factions = {Catalogue().faction_named("arborec", {}).faction};
  Draft draft = start_draft(options, 1);
  draft.pick({Item::faction, 2}, {});
  const Draft before = draft;
  rename_player(draft, "player 2 = Zoë", {});
  draft.add_faction(Catalogue().faction_named("arborec", {}), {});
  draft = through_link(draft);
  make_pick(draft, "Zoë: arborec", {});
  EXPECT_EQ(draft.picks().front(), before.picks().front());
  EXPECT_EQ(relation_of(before.history(), draft.history()), Relation::older);
  EXPECT_THAT(refusal_of([&] { rename_player(draft, "Zoë=Player 1", {}); }),
              HasSubstr("two players"));
  draft.restore(before, {});
  EXPECT_EQ(draft.offer().players[1], "Player 2");
}

TEST(Players, MakeOnlyTheirOwnPicks) {
  const test::Json draft =
      test::ask({{"op", "ti4.draft"}, {"map", fair_string}, {"factions", "keleres"}})["draft"];
  const auto as = [&](const char* player, test::Json request) {
    request.update({{"op", "ti4.draft"}, {"draft", draft}, {"player", player}});
    return test::ask(request);
  };
  EXPECT_EQ(as("player 1", {{"pick", "keleres"}, {"keleres", "argent"}})["next"], 1);
  EXPECT_EQ(as("Player 2", {{"pick", "seat 1"}})["error"]["cause"], "it is Player 1's turn");
  EXPECT_EQ(as("Player 1", {{"pick", "seat 1, seat 2"}})["error"]["cause"],
            "it is Player 2's turn");
  EXPECT_EQ(as("Player 1", {{"pick", "seat 1"}, {"keleres", "argent"}})["error"]["field"],
            "keleres");
  EXPECT_EQ(as("Zed", {{"pick", "seat 1"}})["error"]["field"], "player");
}

TEST(DraftFiles, LoseNoLineThatHasStrayed) {
  Draft draft = start_draft(on_fair_map(), 1);
  draft.pick({Item::seat, 0}, {});
  const std::string file = write_draft(draft);
  const std::string fenced = "```\n" + file + "```\n";
  for (const std::string stray :
       {"pick Player 2: seat 2\n", "pick seat 2\n", "pick sol\n", "turn 1\n"}) {
    for (const std::string& text : {fenced + stray, stray + fenced, file + stray, stray + file}) {
      EXPECT_THAT(refusal_of([&] { read_draft({.bytes = text}); }), HasSubstr("line")) << text;
    }
  }
  for (const std::string& talk : {line_for_chat(draft) + "\n", std::string("Map for Saturday\n")}) {
    for (const std::string& text : {talk + fenced + talk, talk + file + talk}) {
      EXPECT_EQ(write_draft(read_draft({.bytes = text})), file) << text;
    }
  }
}

TEST(Cards, ShowASliceWithTheHomeOfItsPlayersFaction) {
  const Draft draft =
      read_draft({.bytes = "ti4-draft 1\nkind milty\nboard 3p_hyperlanes\nsets base pok\nseed 1\n"
                           "player A\nplayer B\nplayer C\nslice 42 78 76 23 75\nslice 39 67 34 74 "
                           "21\nslice 37 25 77 31 45\n"
                           "factions creuss sol yin\npick sol\npick yin\npick creuss\nend"});
  const SliceWithHome with = with_home_of(2, draft, 1).value_or(SliceWithHome());
  EXPECT_EQ(with.worth[Figure::resources],
            slice_worth(draft.offer().pool.slices[1])[Figure::resources] + 4);
  EXPECT_THAT(with.wishes, ElementsAre(testing::Pair(testing::_, true)));
  EXPECT_THAT(with_home_of(2, draft, 0).value_or(SliceWithHome()).wishes,
              ElementsAre(testing::Pair(testing::_, false)));
  EXPECT_THAT(faction_cards(draft.offer(), {0}),
              HasSubstr("Creuss 4/2, delta wormhole, behind its gate"));
  const Catalogue catalogue;
  for (const Faction* faction : catalogue.factions()) {
    EXPECT_GT(facts_of(*faction, official_sets).value_or(FactionFacts()).commodities, 0)
        << faction->id;
  }
}

}  // namespace
}  // namespace hexwright::ti4
