// Play-tests, and where their starting VP go.
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/bots/findings.hpp"
#include "hexwright/terra/bots/matchups.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/report_vp.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "support/untidy.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;
using test::Json;

Json ask_playtest(const std::string& map, const Json& more) {
  Json request{{"op", "terra.playtest"}, {"map", map}};
  request.update(more);
  return test::ask(request);
}

TEST(TerraPlaytest, TheFastBotBeatsTheMedianPersonAndTheOriginalKeepsTheOfficialVp) {
  const Json answer = ask_playtest("original", {{"games", 30}});
  EXPECT_GT(answer["mean_vp"], 123);
  EXPECT_NEAR(answer["spread"], 4.91, 0.01);
  EXPECT_EQ(answer["spread_error"], 0);
  for (const FactionId id : base_factions) {
    EXPECT_EQ(answer["start_vp"][std::string(faction_ids[id])], start_vp_of_2017()[id]);
  }
}

TEST(TerraPlaytest, TalliesTheGamesThatPlayGives) {
  const Land land(map_of("loon-lakes"));
  const Conditions conditions{
      .lineup = {.players = 3, .factions = {FactionId::fakirs}, .start_vp = start_vp_of_2017()},
      .seed = 9};
  const auto margin_in = [](const Game& end, int handicaps) {
    int sum = 0;
    for (const Player& each : end.players) {
      sum += end.players[0].vp - each.vp - handicaps * (33 - each.faction->start_vp_2017);
    }
    return sum / 9.0;
  };
  double margin = 0;
  double even_margin = 0;
  double on_original = 0;
  std::int64_t buildings = 0;
  for (int index = 0; index < 3; ++index) {
    const Game end = end_of(land, play_game(land, conditions, index));
    margin += margin_in(end, 0);
    even_margin += margin_in(end, 1);
    on_original +=
        margin_in(end_of(original_land(), play_game(original_land(), conditions, index)), 1);
    for (const Player& each : end.players) buildings += each.buildings.count();
  }
  Totals totals = playtest(land, conditions, 2, 1);
  totals += playtest(land, conditions, 0, 2);
  EXPECT_TRUE(totals == playtest(land, conditions, 0, 3));
  const Findings findings = findings_of({land, conditions, totals});
  EXPECT_NEAR(findings.factions[FactionId::fakirs].margin.mean, margin, 1e-9);
  EXPECT_NEAR(findings.seats[0].margin.mean, margin, 1e-9);
  EXPECT_NEAR(findings.colours[Terrain::desert].margin.mean, margin, 1e-9);
  EXPECT_NEAR(in_vp(totals.margins.factions[FactionId::fakirs]).mean, even_margin, 1e-9);
  EXPECT_NEAR(in_vp(totals.controls.same_table.factions[FactionId::fakirs]).mean, on_original,
              1e-9);
  double wins = 0;
  for (const Showing& seat : findings.seats) wins += seat.win_percent.mean;
  EXPECT_NEAR(wins, 100, 1e-9);
  for (const SiteTotals& site : totals.sites) buildings -= site.built;
  EXPECT_EQ(buildings, 0);
}

TEST(TerraPlaytest, ANamedTableIsMeasuredFromTheUsualOneAndOthersGetNoFigures) {
  const Json table{{"games", 12}, {"factions", "cultists,witches,dwarves,mermaids"}};
  const Json answer = ask_playtest("fair-river", table);
  const auto own_strength = [&](FactionId id) {
    const Json& faction = answer["factions"][std::string(faction_ids[id])];
    return faction["margin"].get<double>() - faction["shift"].get<double>() -
           usual_strengths().vp[id];
  };
  EXPECT_NEAR(own_strength(FactionId::cultists), own_strength(FactionId::witches), 1e-3);
  EXPECT_LT(answer["start_vp"]["cultists"], answer["start_vp"]["witches"]);
  EXPECT_EQ(answer["original_spread"], ask_playtest("original", table)["spread"]);
  for (const char* key : {"margin", "error", "win_percent", "shift", "shift_error", "start_vp"}) {
    EXPECT_EQ(answer["factions"]["giants"].at(key), nullptr) << key;
  }
  const Json two = ask_playtest(
      "fjords", {{"games", 2}, {"players", 2}, {"group", "giants,auren"}, {"format", "start-vp"}});
  EXPECT_THAT(test::lines_of(two["output"]), ElementsAre(HasSubstr("auren"), HasSubstr("giants")));
}

TEST(TerraPlaytest, MoreGamesAddToFewerAndOnlyToTheirOwnMapAndTable) {
  const std::string record = ask_playtest("fjords", {{"games", 2}})["record"];
  EXPECT_EQ(ask_playtest("fjords", {{"games", 3}, {"earlier", record}}),
            ask_playtest("fjords", {{"games", 5}}));
  EXPECT_EQ(ask_playtest("revised", {{"earlier", record}})["error"]["field"], "earlier");
  EXPECT_EQ(ask_playtest("fjords", {{"earlier", record}, {"players", 3}})["error"]["field"],
            "earlier");
  EXPECT_EQ(ask_playtest("fjords", {{"earlier", record + "1"}})["error"]["field"], "earlier");

  const auto games_shown = [&](const std::string& map, int players) {
    const Json played = ask_playtest(map, {{"games", 2}, {"players", players}});
    return test::ask({{"op", "terra.score"},
                      {"map", map},
                      {"players", players},
                      {"earlier", {record, played["record"]}}})["fairness"]["games"];
  };
  EXPECT_EQ(games_shown("fair-river", 3), 2);
  EXPECT_EQ(games_shown("fair-river", 4), 2000);
}

TEST(TerraPlaytest, TheStoredGamesAreThoseOfTheseBotsAndMaps) {
  EXPECT_EQ(stored_digest(), played_digest())
      << "renew data/terra/baselines.txt: see docs/training.md";
  for (int players = min_players; players <= max_players; ++players) {
    EXPECT_NE(stored_margins(original_map(), {.lineup = {.players = players}}), nullptr) << players;
  }
  for (const AtlasMap& fair : atlas()) {
    EXPECT_NE(shipped_record(map_of(fair.name)), nullptr)
        << "renew " << fair.name << " in data/terra/atlas.jsonl: see docs/training.md";
  }
}

TEST(TerraPlaytest, CountsThePowerTownsAndStartsOfItsGames) {
  const Conditions conditions{.lineup = {.players = 3}, .seed = 4};
  double power = 0;
  double towns = 0;
  std::vector<std::int64_t> starts(original_land().size());
  for (int index = 0; index < 2; ++index) {
    const History history = play_game(original_land(), conditions, index);
    Game game(original_land(), history.setup);
    for (const auto& [seat, action] : history.deeds) {
      const int room = game.players[seat].bowls.room();
      if (game.phase == Phase::first_dwellings) ++starts[action.site()];
      make_move(game, seat, Move::of(action));
      if (action.verb() == Verb::leech) power += room - game.players[seat].bowls.room();
    }
    for (const Player& player : game.players) towns += player.towns;
  }
  const Activity activity = playtest(original_land(), conditions, 0, 2).activity;
  EXPECT_EQ(activity.first_dwellings, starts);
  EXPECT_NEAR(liveliness_of(original_land(), activity).power_taken, power / 6, 1e-9);
  EXPECT_NEAR(liveliness_of(original_land(), activity).towns, towns / 6, 1e-9);
}

TEST(TerraPlaytest, NamesTheLineUpInWhichOneFactionPreysOnAnother) {
  using enum FactionId;
  const std::array circle{witches, giants, nomads};
  const Lineup lineup{.players = 2, .group = Factions::of(circle)};
  const auto matchups_with = [&](int preyed_vp) {
    Totals totals(original_land());
    search::Random random(1);
    for (int game = 0; game < 600; ++game) {
      // Each preys on the next, so that none is stronger on average.
      const FactionId hunter = circle[game % 3];
      const FactionId prey = circle[(game + 1) % 3];
      const int lead = preyed_vp + random.below(30) - random.below(30);
      totals.margins.add_game(std::vector<Margins::Score>{{hunter, lead}, {prey, 0}});
      totals.margins_beside[hunter][prey] += lead * totals_unit / 2;
      totals.margins_beside[prey][hunter] -= lead * totals_unit / 2;
    }
    return matchups_of(totals, lineup).value();
  };
  EXPECT_THAT(matchups_with(0).to_avoid, IsEmpty());
  EXPECT_NEAR(matchups_with(0).typical_win_percent, 50, 7);
  // A lead of 12 VP wins 82% of such games.
  const Matchups preying = matchups_with(12);
  EXPECT_NEAR(preying.typical_levelled_win_percent, 82, 5);
  EXPECT_THAT(preying.to_avoid,
              testing::Contains(AllOf(testing::Field(&Matchup::favourite, witches),
                                      testing::Field(&Matchup::underdog, giants))));
}

TEST(TerraPlaytest, TheSummaryNamesOnlyWhatIsBeyondDoubt) {
  Fairness fairness{.games = 100};
  const auto summary_with = [&](FactionId id, double shift, double error) {
    fairness.handicaps.factions[id] = Handicap{{shift, error}};
    return describe_shifts(fairness);
  };
  EXPECT_THAT(summary_with(FactionId::giants, 9, 4), HasSubstr("no faction clearly"));
  EXPECT_THAT(summary_with(FactionId::dwarves, -4.2, 0.5),
              HasSubstr("Dwarves lose about 4 VP here."));
  EXPECT_THAT(summary_with(FactionId::mermaids, 5.8, 0.5),
              HasSubstr("Mermaids gain about 6 VP here; Dwarves lose 4."));
}

TEST(TerraReportVp, ReadBackFromTextAndJsonWithWhatTheyRestOn) {
  const Json answer = test::ask({{"op", "terra.generate"},
                                 {"group", "chaosmagicians,giants,auren"},
                                 {"players", 2},
                                 {"games", 0},
                                 {"evaluations", 5000},
                                 {"format", "text"}});
  const auto check = [&](const std::string& file, const std::string& how) {
    const SourcedVp read = read_report_vp({file}).value_or(SourcedVp{});
    for (const FactionId id : base_factions) {
      const std::optional<int>& vp = read.vp[id];
      EXPECT_EQ(vp ? Json(*vp) : Json(), answer["start_vp"][std::string(faction_ids[id])]) << how;
    }
    return read.source;
  };
  const std::string report = answer["output"];
  EXPECT_EQ(answer["fairness"]["source"], check(report, "text"));
  EXPECT_EQ(answer["fairness"]["source"], check(answer.dump(2), "JSON"));
  for (const test::UntidyCopy& copy : test::untidy_copies(report)) check(copy.bytes, copy.how);
  EXPECT_FALSE(read_report_vp({"fjords"}));
  const std::string steering =
      R"({"start_vp": {"auren": 25}, "fairness": {"source": "a\u001b[2J"}})";
  EXPECT_THAT(read_report_vp({steering}).value_or(SourcedVp{}).source,
              AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(refusal_of([] { read_report_vp({"Starting VP\nforest Auren 25 Witches"}); }),
              HasSubstr("line 2"));
}

class PrintedVp : public testing::Test {
 protected:
  /// The first page's words, each after one space.
  std::string printed(const std::string& command) {
    const std::string pdf = test::shell_quoted(folder_.path("map.pdf"));
    return test::run_shell(command + " -o " + pdf + " && pdftotext -raw -l 1 " + pdf +
                           " - | tr -s '\\n ' ' '")
        .out;
  }

 private:
  test::ScratchFolder folder_;
};

TEST_F(PrintedVp, SayWhatTheyRestOn) {
  EXPECT_THAT(printed("hexwright terra convert fair-river"),
              HasSubstr("2000 games of fast bots on this map, as 4 players"));
  EXPECT_THAT(printed("hexwright terra convert fjords"), Not(HasSubstr("Starting VP")));
  EXPECT_THAT(printed("echo witches 77 | hexwright terra convert fjords --start-vp -"),
              AllOf(HasSubstr("Witches 77"), HasSubstr("a table that was given"),
                    Not(HasSubstr("Giants"))));
}

TEST_F(PrintedVp, AreThoseOfAReportThatAnEarlierReleaseWrote) {
  const auto folder = test::project_root() / "tests/released/1.1.0/terra";
  EXPECT_THAT(printed("hexwright terra convert " + test::shell_quoted(folder / "fair-map.txt")),
              AllOf(HasSubstr("Fakirs 33"), HasSubstr("Chaos Magicians 19"),
                    HasSubstr("come from 4 games of 2 bots")));
  EXPECT_THAT(printed("hexwright terra convert " + test::shell_quoted(folder / "fair-map.json")),
              AllOf(HasSubstr("Fakirs 33"), HasSubstr("come from the report")));
  const auto later = test::project_root() / "tests/released/1.2.0/terra/fair-map.txt";
  EXPECT_THAT(printed("hexwright terra convert " + test::shell_quoted(later)),
              AllOf(testing::ContainsRegex("Dragonlords 2 [0-9]+ 3 [0-9]+ 4 27"),
                    HasSubstr("with Fire & Ice")));
}

}  // namespace
}  // namespace hexwright::terra::bots
