#include "hexwright/dorf/odds/deal.hpp"

#include <algorithm>
#include <map>

#include "embedded/dorf_plain_tiles_csv.hpp"
#include "embedded/dorf_quest_segments_csv.hpp"
#include "hexwright/text/lines.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

/// Calls `visit` with the cells of each row under the heading.
template <class Visit>
void for_each_csv_row(std::string_view csv, const Visit& visit) {
  const std::vector<text::Line> lines = text::read_lines({.bytes = csv});
  for (std::size_t i = 1; i < lines.size(); ++i) visit(text::split(lines[i].text));
}

/// Each tile as often as the last cell of its row says.
std::vector<Segments> deck_of(std::string_view csv, int segments_column) {
  std::vector<Segments> deck;
  for_each_csv_row(csv, [&](const std::vector<text::Token>& cells) {
    deck.insert(deck.end(), static_cast<std::size_t>(*text::parse_integer(cells.back().text)),
                *parse_segments(cells[segments_column].text));
  });
  return deck;
}

}  // namespace

Draw random_draw(search::Random& random, int index) {
  constexpr int easy_draws = 5;
  constexpr int easy_grass_edges = 2;
  static const std::vector<Segments> plain_deck = deck_of(embedded::dorf_plain_tiles_csv, 0);
  static const std::vector<Segments> quest_deck = deck_of(embedded::dorf_quest_segments_csv, 2);
  const auto is_easy = [](const Tile& tile) {
    return std::count(tile.edges.begin(), tile.edges.end(), Terrain::grass) >= easy_grass_edges;
  };
  Draw draw;
  draw.roll = random.below(roll_count);
  draw.plain = random.pick(plain_deck);
  draw.quest = random.pick(quest_deck);
  while (index < easy_draws && !is_easy(draw.quest.tile())) draw.quest = random.pick(quest_deck);
  draw.exact = random.below(roll_count);
  draw.pick = random.below(pick_count);
  draw.flag = random.below(roll_count);
  return draw;
}

std::optional<Piece> quest_tile(int id) {
  static const std::map<std::int64_t, Segments> tiles = [] {
    std::map<std::int64_t, Segments> read;
    for_each_csv_row(embedded::dorf_quest_segments_csv, [&](const std::vector<text::Token>& cells) {
      read[*text::parse_integer(cells[0].text)] = *parse_segments(cells[2].text);
    });
    return read;
  }();
  const auto found = tiles.find(id);
  if (found == tiles.end()) return std::nullopt;
  Piece piece(found->second);
  piece.quest = kind_of(piece.segments.begin()->terrain);
  return piece;
}

}  // namespace hexwright::dorf
