#include "terra_shifts/samples.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "hexwright/terra/design/fair.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::fitting {
namespace {

/// The same all down a lineage. Each ten lineages, of which one is held out, have the same players.
bots::Lineup table_of(int index) {
  constexpr std::array players{4, 4, 4, 4, 4, 4, 4, 3, 2, 5};
  const int tens = index % lineages / 10;
  const bool is_expanded = tens < 2 || (players[tens] != 4 && index % 10 < 2);
  const int half = index % 10 % 4;
  return {.players = players[tens],
          .fire_and_ice = {is_expanded && (tens != 1 || half != 2),
                           is_expanded && (tens != 1 || half != 3)}};
}

Board board_for(int players, search::Random& random) {
  Board board = random.below(4) > 0 ? board_for_players(players) : Board{};
  if (random.below(8) == 0) board = {.width = 9 + random.below(8), .rows = 7 + random.below(5)};
  if (board.hexes() < 18 * players) board = board_for_players(players);
  board.skewed = random.below(4) == 0;
  return board;
}

Standard standard_for(const Plan& plan, Style style, search::Random& random) {
  Standard standard{default_limits(style, plan.board(), plan.counts())};
  if (random.below(5) == 0) standard.limits[Measure::f4] = {};
  return standard;
}

Map new_map(int players, search::Random& random) {
  const Plan plan(PartialMap::blank(board_for(players, random)));
  Standard standard =
      standard_for(plan, random.below(3) == 0 ? Style::river : random.pick(styles), random);
  const int kind = random.below(8);
  if (kind > 0) standard = binding_in_play(standard);
  search::Budget budget(40'000);
  Map map = search_design(plan, standard, random.next(), budget);
  for (int strokes = kind == 1 ? 6 : 0; strokes > 0; --strokes) {
    map.terrain[random.below(map.board.hexes())] = random.pick(terrains);
  }
  return map;
}

/// A few steps of a search for fair play. Its aim is jolted, so that the maps spread round those
/// that a search would reach.
Map searched_on(const Map& map, const bots::Lineup& lineup, const MapNetwork& network,
                search::Random& random) {
  constexpr double strongest_jolt_vp = 4;
  FairGoal goal(Estimator(lineup, network), map);
  const double jolt = strongest_jolt_vp * random.unit();
  for (double& vp : goal.estimator.yardstick.values) vp += jolt * (2 * random.unit() - 1);
  const Plan plan(PartialMap::blank(map.board));
  search::Budget budget(6000);
  return refine_fair_map(map, plan, standard_for(plan, style_of(map), random), goal, random,
                         budget);
}

bool is_playable(const Map& map, const bots::Lineup& lineup) {
  try {
    bots::check_lineup(rules::Land(map), lineup);
    return can_estimate(map);
  } catch (const text::InputError&) {
    return false;
  }
}

/// Plays one deal as far as its place among them calls for.
void add_game(const rules::Land& land, const Block& block, int index, search::Random& random,
              Sample& sample) {
  constexpr std::array next_rounds{1, 4, rules::last_round + 1};
  rules::Game game(land, block.deals[index]);
  bots::Bot bot(bots::Skill::fast, bots::trained_network(), random.next());
  bots::Appraiser appraiser(bots::trained_network());
  std::vector<int> expected(game.seats());
  std::vector<int> power(game.seats());
  for (std::size_t stretch = 0; stretch < next_rounds.size() && index < games_reaching[stretch];
       ++stretch) {
    bots::play_out(game, [&](const rules::Game& now, rules::Seat seat) {
      if (now.round == next_rounds[stretch]) return std::optional<rules::Move>();
      const rules::Move move = bot.choose(now, seat);
      if (move[0].verb() == rules::Verb::leech) {
        power[seat] += rules::leech_gain(now.players[seat], move[0].count());
      }
      if (now.phase == rules::Phase::first_dwellings) ++sample.first_dwellings[move[0].site()];
      return std::optional(move);
    });
    for (rules::Seat seat = 0; seat < game.seats(); ++seat) {
      const int vp = appraiser.final_vp(game, seat);
      sample.gains[stretch].push_back(vp - std::exchange(expected[seat], vp));
      if (game.phase != rules::Phase::over) continue;
      sample.power_taken.push_back(power[seat]);
      sample.towns.push_back(game.players[seat].towns);
    }
  }
}

template <class Owner>
auto lists_of(Owner& sample) {
  return std::array{&sample.gains[0],    &sample.gains[1], &sample.gains[2],
                    &sample.power_taken, &sample.towns,    &sample.first_dwellings};
}

}  // namespace

Block::Block(std::uint64_t seed, int index) : lineup(table_of(index)) {
  search::Random random(search::seed_of_game(seed, 2ULL * index));
  for (int game = 0; game < games_reaching[0]; ++game) deals.push_back(bots::deal(lineup, random));
}

Block play_block(std::uint64_t seed, int index, const Block* parent, const MapNetwork& network) {
  Block block(seed, index);
  search::Random random(search::seed_of_game(seed, 2ULL * index + 1));
  for (int place = 0; place < maps_in_a_block; ++place) {
    const bool goes_on = parent != nullptr && random.below(5) > 0;
    Map map = goes_on ? searched_on(parent->samples[place].map, block.lineup, network, random)
                      : new_map(block.lineup.players, random);
    while (!is_playable(map, block.lineup)) map = new_map(block.lineup.players, random);
    const rules::Land land(map);
    Sample& sample = block.samples.emplace_back(Sample{map});
    sample.first_dwellings.resize(land.size());
    for (int game = 0; game < games_reaching[0]; ++game) {
      add_game(land, block, game, random, sample);
    }
  }
  return block;
}

std::string write_block(const Block& block) {
  std::string lines;
  for (const Sample& sample : block.samples) {
    lines += preview_link(sample.map);
    for (const auto* list : lists_of(sample)) lines += fmt::format(" {}", fmt::join(*list, ","));
    lines += '\n';
  }
  return lines;
}

std::vector<Block> read_blocks(const text::Source& file, std::uint64_t seed) {
  std::vector<Block> blocks;
  Block next(seed, 0);
  for (const text::Line& line : text::read_lines(file, {.bytes = 1 << 30, .lines = 1'000'000})) {
    const std::vector<text::Token> words = text::split(line.text, " ");
    Sample& sample = next.samples.emplace_back(Sample{read_map({words[0].text})});
    const auto lists = lists_of(sample);
    if (words.size() != 1 + lists.size()) {
      throw text::InputError("this is not a sample", file.at(line.number));
    }
    for (std::size_t list = 0; list < lists.size(); ++list) {
      for (const text::Token& number : text::split(words[1 + list].text, ",")) {
        lists[list]->push_back(static_cast<int>(text::parse_integer(number.text).value()));
      }
    }
    if (next.samples.size() < maps_in_a_block) continue;
    blocks.push_back(std::exchange(next, Block(seed, static_cast<int>(blocks.size()) + 1)));
  }
  return blocks;
}

}  // namespace hexwright::terra::fitting
