#include "hexwright/dorf/show/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/show/board_picture.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/poster.hpp"

namespace hexwright::dorf {
namespace {

constexpr double card_width = 300;
constexpr std::size_t most_pins = 10;

draw::LegendEntry swatch(draw::Colour fill, std::string letter, std::string meaning) {
  draw::Picture symbol;
  symbol.add(draw::hexagon({.radius = 12}, {},
                           {.fill = fill, .stroke = draw::rgb(0x6B675E), .width = 0.5}));
  symbol.add(draw::Label{
      .text = std::move(letter), .size = 12, .colour = draw::readable_on(fill), .bold = true});
  return {std::move(symbol), std::move(meaning)};
}

std::vector<draw::LegendEntry> terrain_legend(const Viewpoint& viewpoint = {}) {
  std::vector<draw::LegendEntry> legend;
  for (const Terrain terrain : enumerators<Terrain, terrain_count>()) {
    const bool is_line = terrain == Terrain::water || terrain == Terrain::train;
    Segments segments;
    if (terrain != Terrain::grass) {
      segments.add({terrain, is_line ? Edges{0b10010} : Edges{0b111111}});
    }
    draw::Picture symbol;
    symbol.paste(tile_picture(segments, 24, {}), {}, 0.5);
    const std::string name(terrain_names[index_of(terrain)]);
    legend.push_back(
        {symbol, viewpoint.shows_letters ? fmt::format("{} {}", letter_of(terrain), name) : name});
  }
  legend.push_back({ruin_mark(7), "ruined tile, or imperfect edge"});
  return legend;
}

/// Puts `part` under what `picture` holds, and centres the narrower of the two.
void stack_below(draw::Picture& picture, const draw::Picture& part) {
  draw::Picture both{.width = std::max(picture.width, part.width),
                     .height = picture.height + part.height};
  both.paste(picture, {(both.width - picture.width) / 2, 0});
  both.paste(part, {(both.width - part.width) / 2, picture.height});
  picture = std::move(both);
}

void add_beside(draw::Picture& row, const draw::Picture& part) {
  const double left = row.width == 0 ? 0 : row.width + 20;
  row.paste(part, {left, 0});
  row.width = left + part.width;
  row.height = std::max(row.height, part.height);
}

draw::Picture move_card(const std::string& heading, const draw::Picture& close_up) {
  draw::Picture card{.width = card_width, .height = close_up.height + 44};
  card.add(draw::Label{.at = {card_width / 2, 14}, .text = heading, .size = 15, .bold = true});
  card.paste(close_up, {(card_width - close_up.width) / 2, 32});
  return card;
}

/// The tile as dealt, an arrow, and the tile as it must lie.
draw::Picture turn_diagram(const Step& step, const Viewpoint& viewpoint) {
  const int turns = step.held.turns_to(step.segments.tile());
  constexpr double radius = 32;
  const draw::Point middle{card_width / 2, radius};
  const draw::Style line{.stroke = draw::ink, .width = 2};
  draw::Picture diagram{.width = card_width, .height = 2 * radius + 30};
  diagram.paste(tile_picture(step.segments.turned(-turns), radius, viewpoint),
                middle - draw::Point{70, 0});
  diagram.paste(tile_picture(step.segments, radius, viewpoint), middle + draw::Point{70, 0});
  const draw::Point tip = middle + draw::Point{24, 0};
  diagram.add(draw::Polyline{{middle - draw::Point{24, 0}, tip}, line});
  diagram.add(draw::Polyline{{tip + draw::Point{-8, -6}, tip, tip + draw::Point{-8, 6}}, line});
  diagram.add(draw::Label{.at = {middle.x, 2 * radius + 12}, .text = turns_in_words(turns)});
  return diagram;
}

/// Adds the map under whatever the poster's body holds.
draw::Picture compose_with_map(draw::Poster poster, const Game& game, const Viewpoint& viewpoint,
                               const MapLayers& layers) {
  const BoardMap map = board_map(game, viewpoint, layers);
  stack_below(poster.body, map.picture);
  poster.subheading = counts_in_words(game.board.counts());
  poster.legend = terrain_legend(viewpoint) + poster.legend;
  if (!game.quests.empty()) {
    poster.notes.emplace_back("A quest's marker has the number that it still needs.");
  }
  poster.notes.push_back(
      viewpoint.turn == 0 ? "North is up."
                          : fmt::format("The map is turned {} degrees clockwise.", viewpoint.turn));
  if (map.tiles_left_out > 0) {
    poster.notes.push_back(
        fmt::format("The board is too large to draw whole: the map leaves out {}.",
                    tiles_in_words(map.tiles_left_out)));
  }
  return draw::compose(poster);
}

}  // namespace

draw::Picture advice_poster(const Game& game, const Advice& advice, Policy policy,
                            const Viewpoint& viewpoint, std::size_t ranks) {
  const Board& board = game.board;
  draw::Poster poster{
      .heading = fmt::format("Dorfromantik: where {} goes", advice.plan.front().held.letters())};
  MapLayers layers{.heat = advice.moves};
  layers.heat.resize(std::min(layers.heat.size(), ranks));
  for (std::size_t i = 0; i < advice.plan.size(); ++i) {
    const Step& step = advice.plan[i];
    if (!step.placement) {
      poster.notes.push_back(fmt::format("Tile {} {}.", i + 1, reason_of(step)));
      continue;
    }
    const Axial at = step.placement->at;
    draw::Picture card =
        move_card(fmt::format("Tile {}, at {}", i + 1, viewpoint.name_of(at)),
                  close_up_picture(game, close_up_of(board, advice.plan, i), viewpoint));
    stack_below(card, turn_diagram(step, viewpoint));
    add_beside(poster.body, card);
    layers.pins.push_back({at, fmt::format("T{}", i + 1)});
    poster.notes.push_back(fmt::format("Tile {}, {}: {}.", i + 1,
                                       viewpoint.whereabouts(step, board), reason_of(step)));
  }
  layers.pins.push_back({board.last().at, "L"});
  poster.legend.push_back({pin_mark("T1"), "planned tile"});
  poster.legend.push_back({pin_mark("L"), "last tile"});
  if (!layers.heat.empty()) {
    const RankedMove& worst = layers.heat.back();
    poster.legend.push_back(swatch(heat_colour(0), "1", "best rank"));
    poster.legend.push_back(
        swatch(heat_colour(worst.heat), "", fmt::format("rank {}", worst.rank)));
  }
  if (advice.sacrifice) poster.notes.push_back(sacrifice_in_words(*advice.sacrifice));
  poster.notes.push_back(fmt::format("Policy: {}.", name_of(policy)));
  return compose_with_map(std::move(poster), game, viewpoint, layers);
}

draw::Picture board_poster(const Game& game, const Viewpoint& viewpoint, const std::string& note) {
  draw::Poster poster{.heading = "Dorfromantik board"};
  if (!note.empty()) poster.notes.push_back(note);
  return compose_with_map(std::move(poster), game, viewpoint, {});
}

draw::Picture score_poster(const Game& game, const std::vector<Hole>& holes,
                           const Forecast& forecast, const Viewpoint& viewpoint) {
  draw::Poster poster{.heading = "Dorfromantik board", .notes = {forecast_in_words(forecast)}};
  MapLayers layers;
  for (std::size_t i = 0; i < std::min(holes.size(), most_pins); ++i) {
    layers.pins.push_back({holes[i].at, fmt::format("H{}", i + 1)});
    poster.notes.push_back(fmt::format("H{}, at {}: {}.", i + 1, viewpoint.name_of(holes[i].at),
                                       who_fits(holes[i].chance)));
  }
  if (!holes.empty()) poster.legend.push_back({pin_mark("H"), "hole, likeliest first"});
  const std::vector<QuestStatus> quests = quests_by_promise(game);
  for (std::size_t i = 0; i < std::min(quests.size(), most_pins); ++i) {
    const Quest& quest = quests[i].quest;
    layers.pins.push_back({quest.at, fmt::format("Q{}", i + 1)});
    poster.notes.push_back(fmt::format("Q{}, at {}: {}; {}.", i + 1, viewpoint.name_of(quest.at),
                                       goal_of(quest), needs_of(quests[i])));
  }
  if (!quests.empty()) poster.legend.push_back({pin_mark("Q"), "quest, most nearly done first"});
  return compose_with_map(std::move(poster), game, viewpoint, layers);
}

draw::Picture review_poster(const Game& game, const Review& review) {
  constexpr std::size_t most_shown = 5;
  draw::Poster poster{.heading = "Dorfromantik: the costliest moves",
                      .subheading = "Moves reviewed: " + with_commas(review.moves),
                      .legend = terrain_legend()};
  for (std::size_t i = 0; i < std::min(review.mistakes.size(), most_shown); ++i) {
    const Mistake& mistake = review.mistakes[i];
    const Board before = board_before(game.board, mistake.move);
    const CloseUp played = close_up_of(before, {mistake.played}, 0);
    const CloseUp better = close_up_of(before, {mistake.better}, 0);
    draw::Picture row;
    add_beside(row, move_card(fmt::format("Move {} cost {:.1f} tiles", with_commas(mistake.move),
                                          mistake.cost),
                              close_up_picture(game, played, {})));
    add_beside(row, move_card("Better: " + position_name(better.centre),
                              close_up_picture(game, better, {})));
    stack_below(poster.body, row);
    poster.notes.push_back(fmt::format("Move {} {}. The better move {}.", with_commas(mistake.move),
                                       reason_of(mistake.played), reason_of(mistake.better)));
  }
  if (review.mistakes.empty()) poster.notes.emplace_back("No move cost a tenth of a tile.");
  return draw::compose(poster);
}

}  // namespace hexwright::dorf
