#include "hexwright/ti4/formats/slice_string.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {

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

std::optional<DraftKind> kind_with_slices_of(std::size_t tiles) {
  for (const DraftKind kind : {DraftKind::milty, DraftKind::eq, DraftKind::nucleus}) {
    if (shape_of(kind).places.size() == tiles) return kind;
  }
  return std::nullopt;
}

Slice read_slice(const std::vector<text::Token>& ids, DraftKind kind, text::Place place,
                 const Lexicon& lexicon) {
  const std::size_t size = shape_of(kind).places.size();
  Slice slice;
  for (std::size_t i = 0; i < std::min(ids.size(), size); ++i) {
    place.column = ids[i].column;
    slice.push_back(read_tile(ids[i].text, place, lexicon));
    if (!slice.back()->is_dealt()) {
      throw text::InputError("tile " + slice.back()->id + " cannot be in a slice", place,
                             "use blue and red tiles");
    }
  }
  if (ids.size() != size) {
    place.column = ids.empty() ? 0 : ids.front().column;
    std::string accepted = fmt::format("give {}, and put |, ; or a line end between slices", size);
    if (const auto other = kind_with_slices_of(ids.size())) {
      accepted += "; or draft slices of this size with `kind` " + name_of(*other, draft_kind_names);
    }
    throw text::InputError("this slice has " + text::count_of(static_cast<int>(ids.size()), "tile"),
                           place, accepted);
  }
  return slice;
}

std::string clean_label(std::string_view label) {
  constexpr std::size_t most_label_bytes = 40;
  return std::string(text::trim(text::printable(text::trim(label).substr(0, most_label_bytes))));
}

void compare_rows(const std::vector<text::Line>& lines, const std::vector<Slice>& slices,
                  const text::Source& source) {
  for (const text::Line& line : lines) {
    const auto words = text::split(line.text, " ");
    const auto number = words.size() < 2 ? std::nullopt : text::parse_integer(words[0].text);
    if (!number || std::count(words[1].text.begin(), words[1].text.end(), ',') < 2) continue;
    const bool agrees = *number >= 1 && *number <= static_cast<std::int64_t>(slices.size()) &&
                        words[1].text == write_slices({slices[*number - 1]}, SliceDialect::tts);
    if (agrees) continue;
    throw text::InputError("this row differs from the string below the table",
                           source.at(line.number, words[1].column),
                           "give the slices alone, as in 26,41,35,48,62|27,39,64,44,69");
  }
}

}  // namespace hexwright::ti4
