// The bots.
#include <memory>
#include <set>

#include "hexwright/terra/bots/endgame.hpp"
#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;
using test::Json;

const Weights& built_in_weights() {
  static const Weights weights =
      read_weights({test::read_whole(test::project_root() / "data/terra/main.network")});
  return weights;
}

/// The slow, obvious twin of `Network::estimate`.
Value plain_estimate(const Weights& weights, const Inputs& inputs) {
  const Width& width = weights.width;
  const int row_size = width.row();
  const int hidden_size = width.hidden();
  std::vector<int> sums(row_size);
  for (int slot = 0; slot < slot_count; ++slot) {
    const int row = feature_layout.first_row[slot] + inputs.slots[slot];
    for (int i = 0; i < row_size; ++i) sums[i] += weights.rows[row * row_size + i];
  }
  const auto head = [&](int i) {
    return weights.heads[inputs.stage * width.head() + i] +
           weights.heads[(stage_count + inputs.faction) * width.head() + i];
  };
  std::int64_t output = std::int64_t{sums[hidden_size + inputs.stage]} * weight_one;
  for (int unit = 0; unit < head_size; ++unit) {
    int sum = 0;
    for (int i = 0; i < hidden_size; ++i) {
      sum += std::clamp(sums[i], 0, hidden_top) * head(unit * hidden_size + i);
    }
    output += std::int64_t{std::max(sum / weight_one + head(width.head_biases() + unit), 0)} *
              head(width.head_outputs() + unit);
  }
  return static_cast<Value>(output * vp_per_output * one_vp / weight_one / weight_one);
}

TEST(TerraBots, CachesAndRunningSumsChangeNoEstimate) {
  using enum FactionId;
  search::Random random(5);
  int judged = 0;
  for (const auto& factions : {std::vector{mermaids, fakirs, yetis},
                               {riverwalkers, dragonlords, engineers},
                               {shapeshifters, acolytes, dwarves}}) {
    Appraiser appraiser(trained_network());
    Estates estates;
    const auto look = [&](const Game& now) {
      const std::vector<Move> moves = legal_moves(now, Scope::sensible);
      for (int tried = 0; tried < 2; ++tried, ++judged) {
        Game after = now;
        make_move(after, next_to_decide(now).value_or(0), random.pick(moves));
        if (after.phase > Phase::turns) return;
        const Seat seat = random.below(now.seats());
        const Inputs fresh = std::make_unique<FeatureEncoder>()->describe(after, seat);
        EXPECT_EQ(appraiser.final_vp(after, seat),
                  banked_vp(after, seat) * one_vp + plain_estimate(built_in_weights(), fresh));
        const Player& player = after.players[seat];
        estates[seat].follow(after, player);
        EXPECT_EQ(estates[seat].largest[0], network_size(after, player));
        EXPECT_EQ(estates[seat].tile_value, final_tile_value(after, player));
      }
    };
    random_game(original_land(),
                {.players = 3, .factions = factions, .fire_and_ice = {.scoring = true}}, random,
                look);
  }
  EXPECT_GT(judged, 600);
}

/// The slow, obvious twin of `solve_endgame`: the best lead that the player can end with.
int best_lead(Game game, Seat seat) {
  const std::optional<Seat> next = come_to_decision(game);
  if (!next) return game.players[seat].vp - game.players[1 - seat].vp;
  std::vector<Move> moves = legal_moves(game, Scope::sensible);
  if (next != seat) moves = {moves.back()};
  int best = -1000;
  for (const Move& move : moves) {
    Game after = game;
    make_move(after, *next, move);
    best = std::max(best, best_lead(after, seat));
  }
  return best;
}

TEST(TerraBots, TheLastPlayersEndingIsExact) {
  search::Random random(6);
  int solved = 0;
  for (int game = 0; game < 12; ++game) {
    Appraiser appraiser(trained_network());
    random_game(original_land(), {.players = 2}, random, [&](const Game& now) {
      std::vector<Candidate> best;
      const Seat seat = next_to_decide(now).value_or(0);
      if (!solve_endgame(now, seat, 600, appraiser, best)) return;
      EXPECT_EQ(best.at(0).worth(), best_lead(now, seat) * one_vp);
      ++solved;
    });
  }
  EXPECT_GT(solved, 12);
}

TEST(TerraBots, TheyWeighWhatAMoveLeavesToTheRivals) {
  Scene scene;
  scene.put(1, "E5", Building::stronghold);
  scene.put(0, "A1");
  Ranker ranker(trained_network());
  ranker.glance(scene.game, 0);
  ranker.weigh_rivals(scene.game, 0, static_cast<int>(ranker.candidates.size()));
  const auto rivals_after = [&](std::string_view command) {
    const std::optional<Action> action = read_command(command, scene.game, 0, {});
    return std::find_if(ranker.candidates.begin(), ranker.candidates.end(),
                        [&](const Candidate& each) { return each.move[0] == action; })
        ->rivals;
  };
  EXPECT_GT(rivals_after("upgrade E6 to TP"), rivals_after("upgrade A1 to TP"))
      << "E6 offers 4 power";
}

TEST(TerraBots, TheSeedVariesTheOpeningOfOneDeal) {
  search::Random random(1);
  const History start{deal({}, random)};
  std::set<std::uint64_t> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Game game(original_land(), start.setup);
    Bot bot(Skill::fast, trained_network(), seed);
    while (game.phase == Phase::first_dwellings) {
      make_move(game, game.current, bot.choose(game, game.current));
    }
    openings.insert(game.layout);
  }
  EXPECT_GE(openings.size(), 3U);
}

TEST(TerraBots, WeightsReadBackAndDamageIsRefused) {
  const std::string file = write_weights(built_in_weights(), "a command");
  EXPECT_TRUE(read_weights({file}) == built_in_weights());
  for (const std::string& damaged : {file.substr(0, file.size() / 2), file + "A"}) {
    EXPECT_THAT(refusal_of([&] { read_weights({damaged}); }), HasSubstr("damaged"));
  }
}

TEST(TerraBots, TheirMovesIncludeEveryActionTileAndAbility) {
  std::set<std::string> used;
  const Land fjords(map_of("fjords"));
  search::Random random(4);
  for (int game = 0; game < 120; ++game) {
    const Land& land = game % 2 == 0 ? original_land() : fjords;
    const Lineup lineup{.players = 5, .fire_and_ice = {.factions = game % 3 == 0}};
    const History history =
        game % 4 == 0 ? play_game(land, {lineup}, game) : random_game(land, lineup, random);
    const Game start(land, history.setup);
    for (const Deed& deed : history.deeds) {
      const std::string command = write_command(deed.action, start);
      used.insert(command);
      used.insert(command.substr(0, command.find(' ')));
      if (deed.action.verb() != Verb::convert) continue;
      used.insert(std::string(resource_codes[deed.action.what<Resource>()]) + " to " +
                  std::string(resource_codes[deed.action.converted_to()]));
    }
  }
  std::vector<std::string> wanted{
      "connect", "bridge", "burn",    "advance ship", "advance dig",    "leech",
      "decline", "send",   "PW to C", "PW to W",      "PW to P",        "P to W",
      "W to C",  "W to P", "VP to C", "pick-color",   "unlock-terrain", "gain"};
  for (const Space space : all_spaces) {
    // Few games have a Shapeshifters' stronghold, and the list's own test covers what it offers.
    if (rulebook().spaces[space].gift.new_home) continue;
    wanted.push_back("action " + std::string(space_codes[space]));
  }
  for (const Bonus tile : all_bonuses) wanted.push_back("pass " + code_of(tile));
  for (const Favour tile : all_favours) wanted.push_back("+" + code_of(tile));
  for (const TownTile tile : all_town_tiles) wanted.push_back("+" + code_of(tile));
  for (const std::string& each : wanted) EXPECT_TRUE(used.contains(each)) << each;
}

TEST(TerraBots, TheStrongBotDepartsFromTheFastOneAndStaysLegal) {
  // Only the end, since a whole game would take the sanitizers too long.
  History start = play_game(original_land(), {.lineup = {.players = 3}});
  start.deeds.resize(start.deeds.size() * 3 / 4);
  const Conditions fast{.from = start};
  const Conditions strong{.skill = Skill::strong, .from = start};
  const History searched = play_game(original_land(), strong);
  EXPECT_EQ(end_of(original_land(), searched).phase, Phase::over);
  EXPECT_NE(to_commands(original_land(), searched),
            to_commands(original_land(), play_game(original_land(), fast)));
}

TEST(TerraPlay, TheLastFrameIsTheEndOfTheGame) {
  const Json answer =
      test::ask({{"op", "terra.play"}, {"map", "original"}, {"players", 2}, {"frames", true}});
  const Json& first = answer.at("frames").front();
  EXPECT_EQ(first["stage"], "Set-up");
  EXPECT_EQ(first["changed"], Json::array({first["buildings"][0]["hex"]}));
  const Json& last = answer["frames"].back();
  for (int seat = 0; seat < 2; ++seat) {
    EXPECT_EQ(last["players"][seat]["vp"],
              answer["vp"][answer["seats"][seat]["faction"].get<std::string>()]);
  }
  for (const Json& building : last["buildings"]) {
    EXPECT_EQ(last["terrain"].get<std::string>().substr(building["hex"].get<std::size_t>(), 1),
              answer["seats"][building["seat"].get<std::size_t>()]["home"].get<std::string>());
  }
}

TEST(TerraPlay, RefusesATableThatCannotPlay) {
  const auto refusal = [](Json request) {
    request["op"] = "terra.playtest";
    request.emplace("map", "original");
    return test::ask(request).at("error").at("message").get<std::string>();
  };
  EXPECT_THAT(refusal({{"factions", "witches auren"}}), HasSubstr("same home terrain"));
  EXPECT_THAT(refusal({{"factions", "Ice Maidens,yetis"}}), HasSubstr("two sides of one board"));
  EXPECT_THAT(refusal({{"factions", "witches,giants,fakirs"}, {"players", 2}}),
              HasSubstr("3 factions are named for 2 players"));
  EXPECT_THAT(refusal({{"map", "Y,U,K,B,G,S,R\nY,U,K,B,G,S\nR,I,I,I,I,I,I"}}),
              HasSubstr("the Nomads need 3"));
}

}  // namespace
}  // namespace hexwright::terra::bots
