#include "hexwright/ti4/formats/own_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/lanes.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {
namespace {

/// A link may have a lane's twin where the drawing has the lane.
bool draws(std::string_view word, Cell cell) {
  if (word == spell_cell(cell, Dialect::ttpg)) return true;
  cell.tile = twin_of(cell.tile);
  return cell.tile != nullptr && word == spell_cell(cell, Dialect::ttpg);
}

}  // namespace

void compare_drawing(const std::vector<text::Line>& lines, const text::Source& source,
                     const Galaxy& galaxy) {
  const auto key = std::find_if(lines.begin(), lines.end(), [](const text::Line& line) {
    return text::trim(line.text) == board_key;
  });
  const auto title = std::find_if(lines.begin(), key, [](const text::Line& line) {
    return line.text.ends_with(" red tiles") ||
           text::trim(line.text).starts_with(unfinished_board_title);
  });
  if (key == lines.end() || title == key) return;
  std::vector<int> positions = galaxy.positions_of(Kind::system) + galaxy.positions_of(Kind::lane) +
                               galaxy.positions_of(Kind::parked);
  std::erase_if(positions, [&](int at) { return galaxy[at].tile == nullptr; });  // Not yet dealt.
  std::sort(positions.begin(), positions.end(), [](int a, int b) {
    const auto place = [](hex::Axial hex) { return std::pair(2 * hex.r + hex.q, hex.q); };
    return place(hex_at(a)) < place(hex_at(b));
  });
  auto position = positions.begin();
  for (auto line = title + 1; line != key; ++line) {
    for (const text::Token& word : text::split(line->text, " ~")) {
      if (word.text.find_first_of("/[]") != std::string_view::npos || !resembles_tile(word.text)) {
        continue;
      }
      if (position == positions.end() || !draws(word.text, galaxy[*position])) {
        throw text::InputError("this drawing of the board differs from the link or code below it",
                               source.at(line->number, word.column),
                               "edit the map string or the draft file, and give that alone");
      }
      ++position;
    }
  }
}

std::string player_table(const Draft& draft) {
  constexpr Names<4> headings{"Slice", "Faction", "Seat", "Speaker order"};
  const Offer& offer = draft.offer();
  std::vector<Item> items = draft.items();
  if (offer.deals_factions) {
    items.insert(std::find(items.begin(), items.end(), Item::seat), Item::faction);
  }
  std::vector<std::vector<std::string>> rows{{"Player"}};
  for (const Item item : items) rows.back().push_back(name_of(item, headings));
  if (!offer.teams.names.empty()) rows.back().emplace_back("Team");
  for (int player = 0; player < draft.players(); ++player) {
    rows.push_back({offer.players[player]});
    for (const Item item : items) {
      const auto held = draft.held_by(player, item);
      std::string cell = held ? std::to_string(*held + 1) : "-";
      if (held && item == Item::faction) cell = offer.factions[*held].faction->short_name;
      rows.back().push_back(cell);
    }
    if (!offer.teams.names.empty()) rows.back().push_back(offer.teams.names[player]);
  }
  return draw::format_table(rows, "l");
}

void compare_players(const std::vector<text::Line>& lines, const text::Source& source,
                     const Draft& draft) {
  // Letters and digits only, since a chat or another encoding may change any other sign of a name.
  const auto letters_of = [](const text::Line& line) {
    std::string letters = text::to_lower(line.text);
    std::erase_if(letters, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return letters;
  };
  const auto is_alike = [&](const text::Line& one, const text::Line& other) {
    return letters_of(one) == letters_of(other);
  };
  const std::string table = player_table(draft);
  const std::vector<text::Line> rows = text::read_lines({.bytes = table});
  const auto start =
      std::search(lines.begin(), lines.end(), rows.begin(), rows.begin() + 1, is_alike);
  const auto [row, line] = std::mismatch(rows.begin(), rows.end(), start, lines.end(), is_alike);
  if (row == rows.end() || line == lines.end()) return;
  throw text::InputError("this row differs from the draft's code below it", source.at(line->number),
                         "make picks with `pick`, or save the draft as a draft file and edit that");
}

std::string origin_in(const std::vector<text::Line>& lines) {
  const auto words = text::split(lines.front().text);
  const auto has_only = [&](int i, std::string_view allowed) {
    return words[i].text.size() <= 20 &&
           words[i].text.find_first_not_of(allowed) == std::string_view::npos;
  };
  const bool is_ours = words.size() == 4 && words[0].text == "Hexwright" &&
                       words[2].text == "seed" && has_only(1, "0123456789.") &&
                       has_only(3, "0123456789");
  return is_ours ? fmt::format("Hexwright {}, seed {}", words[1].text, words[3].text) : "";
}

}  // namespace hexwright::ti4
