#include "hexwright/ti4/draft/slices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/spelling.hpp"

namespace hexwright::ti4 {
namespace {

/// A line's ids, grouped into slices.
std::vector<std::vector<text::Token>> group_ids(std::string_view line) {
  std::vector<std::vector<text::Token>> groups;
  std::size_t end = 0;
  const auto ids = split_tiles(line);
  for (const text::Token& id : ids) {
    const std::string_view between = line.substr(end, id.column - 1 - end);
    if (groups.empty() || between.find_first_of("|;") != std::string_view::npos) {
      groups.emplace_back();
    }
    groups.back().push_back(id);
    end = id.column - 1 + id.text.size();
  }
  // A spreadsheet may put semicolons between the ids of one slice.
  if (groups.size() == ids.size() && !ids.empty()) return {ids};
  return groups;
}

Slice read_slice(const std::vector<text::Token>& ids, const text::Source& source, int line) {
  Slice slice{};
  for (std::size_t i = 0; i < std::min(ids.size(), slice.size()); ++i) {
    const text::Place place = source.at(line, ids[i].column);
    slice[i] = read_tile(ids[i].text, place);
    if (!slice[i]->is_dealt()) {
      throw text::InputError("tile " + slice[i]->id + " cannot be in a slice", place,
                             "use blue and red tiles");
    }
  }
  if (ids.size() != slice.size()) {
    throw text::InputError("this slice has " + text::count_of(static_cast<int>(ids.size()), "tile"),
                           source.at(line, ids.front().column),
                           "give five, and put |, ; or a line end between slices");
  }
  return slice;
}

}  // namespace

Figures<double> slice_worth(const Slice& slice) {
  Figures<double> worth;
  for (const Tile tile : slice) {
    for (int i = 0; i < figure_count; ++i) worth.values[i] += tile->halves.values[i] / 2.0;
  }
  return worth;
}

std::string write_slices(const std::vector<Slice>& slices, SliceDialect dialect) {
  constexpr Names<3> separators{"|", ";", "\n"};
  std::vector<std::string> written;
  for (const Slice& slice : slices) {
    std::vector<std::string> ids;
    for (const Tile tile : slice) ids.push_back(tile->id);
    written.push_back(text::join(ids, ","));
  }
  return text::join(written, name_of(dialect, separators));
}

std::vector<Slice> read_slices(const text::Source& source) {
  auto lines = text::read_lines(source);
  const auto labelled = std::find_if(lines.begin(), lines.end(), [](const text::Line& line) {
    return text::to_lower(text::trim(line.text)).starts_with(text::to_lower(tts_label));
  });
  if (labelled != lines.end()) lines = {*labelled};
  for (text::Line& line : lines) {
    const std::size_t label = line.text.find(':') + 1;  // "Slice 3:"
    line.text.replace(0, label, label, ' ');
  }
  text::drop_title(lines, resembles_tiles);

  std::vector<Slice> slices;
  for (const text::Line& line : lines) {
    for (const auto& ids : group_ids(line.text)) {
      slices.push_back(read_slice(ids, source, line.number));
    }
  }
  if (slices.empty() || slices.size() > max_slices) {
    throw text::InputError(
        fmt::format("there are {} slices here", slices.size()), source.at(),
        fmt::format("give 1 to {}, as in 26,41,35,48,62|27,39,64,44,69", max_slices));
  }
  return slices;
}

const Board& slice_board(int players) {
  for (const Board& board : all_boards()) {
    if (board.players == players && !board.slices.empty()) return board;
  }
  throw text::InputError(fmt::format("no board takes exactly {}", text::count_of(players, "slice")),
                         {.field = "drafted"},
                         "give one for each of 3 to 8 players, or choose them with --picks");
}

Galaxy assemble(const std::vector<Slice>& drafted, const Board& board) {
  if (board.slices.size() != drafted.size()) {
    throw text::InputError(fmt::format("board {} takes {} slices, not {}", board.id,
                                       board.slices.size(), drafted.size()),
                           {.field = "drafted"},
                           "give one for each player, or choose them with --picks");
  }
  Galaxy galaxy = board.frame;
  for (std::size_t seat = 0; seat < drafted.size(); ++seat) {
    for (int i = 0; i < slice_size; ++i) {
      if (galaxy.position_of(drafted[seat][i])) {
        throw text::InputError("tile " + drafted[seat][i]->id + " is drafted twice",
                               {.field = "drafted"}, "give each seat its own slice");
      }
      galaxy[board.slices[seat][i]].tile = drafted[seat][i];
    }
  }
  galaxy[centre].tile = mecatol_rex(galaxy.sets());
  return galaxy;
}

}  // namespace hexwright::ti4
