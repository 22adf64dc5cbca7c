#include "hexwright/ti4/formats/pool_string.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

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

}  // namespace hexwright::ti4
