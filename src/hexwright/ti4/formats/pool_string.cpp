#include "hexwright/ti4/formats/pool_string.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::size_t most_label_bytes = 40;

/// The decoded value of `name=` in a query such as `slices=...&labels=...`.
std::optional<std::string> query_value(const std::string& line, const std::string& name) {
  const std::string lower = " " + text::to_lower(line);
  for (const char before : {' ', '?', '&', '"'}) {
    const std::size_t at = lower.find(before + name + "=");
    if (at == std::string::npos) continue;
    const std::string rest = line.substr(at + name.size() + 1);
    return text::percent_decode(rest.substr(0, rest.find_first_of("&\"")));
  }
  return std::nullopt;
}

/// Blanks a label such as "Slice 3:", and keeps the columns.
void blank_slice_label(std::string& line) {
  const std::size_t end = line.find(':') + 1;
  const bool is_label =
      split_tiles(line.substr(0, end)).size() <= 3 || !resembles_tiles(line.substr(0, end));
  const bool is_time = split_tiles(line.substr(end)).size() < 3;
  if (is_label && !is_time) line.replace(0, end, end, ' ');
}

text::InputError second_pool(const text::Source& source, int line) {
  return text::InputError("a second pool starts here", source.at(line), "give one pool at a time");
}

class PoolReader {
 public:
  PoolReader(const text::Source& source, DraftKind kind, const Lexicon& lexicon)
      : source_(source), kind_(kind), lexicon_(lexicon) {}

  void read_line(const text::Line& line) {
    const std::string_view text = line.text;
    const auto groups = text::split(text, "|;");
    // A spreadsheet may put semicolons between the ids of one slice.
    const auto filled = std::count_if(groups.begin(), groups.end(), [](const text::Token& group) {
      return !split_tiles(group.text).empty();
    });
    if (static_cast<std::size_t>(filled) == split_tiles(text).size()) {
      if (filled > 0) read_group({text, 1}, line.number);
      return;
    }
    if (filled >= min_drafters && std::exchange(has_whole_pool_, true)) {
      throw second_pool(source_, line.number);
    }
    for (const text::Token& group : groups) {
      if (!split_tiles(group.text).empty()) {
        read_group({group.text, static_cast<int>(group.text.data() - text.data()) + 1},
                   line.number);
      }
    }
  }

  void read_query(const text::Line& line) {
    if (!pool_.slices.empty()) throw second_pool(source_, line.number);
    read_line({line.number, *query_value(line.text, "slices")});
    const std::string labels = query_value(line.text, "labels").value_or("");
    std::size_t start = 0;
    for (std::size_t i = 0; start < labels.size(); ++i) {
      if (i == pool_.labels.size()) {
        throw text::InputError("there are more labels than slices", source_.at(line.number),
                               "give one for each, with | between");
      }
      const std::size_t end = std::min(labels.find('|', start), labels.size());
      pool_.labels[i] = clean_label(labels.substr(start, end - start));
      start = end + 1;
    }
    const std::string factions = query_value(line.text, "factions").value_or("");
    for (const text::Token& name : text::split(factions, "|,")) {
      pool_.factions.emplace_back(text::trim(name.text));
    }
  }

  ReadPool finish() && {
    if (pool_.slices.empty()) {
      throw text::InputError("there are no slices here", source_.at(),
                             "write them as in 26,41,35,48,62|27,39,64,44,69");
    }
    return std::move(pool_);
  }

 private:
  /// A ti4-lab tournament list puts a name before each slice.
  [[nodiscard]] std::size_t name_length(std::string_view group) const {
    constexpr std::size_t most_words = 5;
    const auto words = split_tiles(group);
    const std::size_t size = shape_of(kind_).places.size();
    if (words.size() <= size || words.size() > size + most_words) return 0;
    const auto is_dealt = [&](const text::Token& word) {
      const Tile tile = find_in_any_dialect(text::to_upper(word.text), lexicon_.catalogue);
      return tile != nullptr && tile->is_dealt();
    };
    const auto ids = words.end() - static_cast<std::ptrdiff_t>(size);
    if (std::any_of(words.begin(), ids, is_dealt) || !resembles_tile(ids->text)) return 0;
    return (ids - 1)->column - 1 + (ids - 1)->text.size();
  }

  void read_group(const text::Token& group, int line) {
    if (pool_.slices.size() == max_slices) {
      throw text::InputError("there are too many slices", source_.at(line, group.column),
                             fmt::format("the limit is {}", max_slices));
    }
    const std::size_t named = name_length(group.text);
    std::vector<text::Token> ids = split_tiles(group.text.substr(named));
    for (text::Token& id : ids) id.column += group.column - 1 + static_cast<int>(named);
    pool_.slices.push_back(read_slice(ids, kind_, source_.at(line, group.column), lexicon_));
    const std::string_view name = group.text.substr(0, named);
    pool_.labels.push_back(
        clean_label(name.substr(std::min(name.find_first_not_of(" ,;\""), named))));
  }

  const text::Source& source_;
  DraftKind kind_;
  const Lexicon& lexicon_;
  ReadPool pool_;
  bool has_whole_pool_ = false;  ///< On one line.
};

bool is_labelled(const text::Line& line, std::string_view label) {
  return text::to_lower(text::trim(line.text)).starts_with(text::to_lower(label));
}

/// A report says the same three times, and an edit to one of them must not be lost.
ReadPool read_report(const std::vector<text::Line>& lines, const text::Source& source,
                     DraftKind kind, const Lexicon& lexicon) {
  std::optional<ReadPool> pool;
  for (text::Line line : lines) {
    if (!is_labelled(line, tts_label) && !is_labelled(line, async_label)) continue;
    blank_slice_label(line.text);
    PoolReader reader(source, kind, lexicon);
    reader.read_line(line);
    ReadPool again = std::move(reader).finish();
    if (pool && pool->slices != again.slices) {
      throw text::InputError("this string and the one above are different pools",
                             source.at(line.number), "give only the one that you mean");
    }
    pool = std::move(again);
  }
  compare_rows(lines, pool->slices, source);
  return std::move(*pool);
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
    throw text::InputError("this slice has " + text::count_of(static_cast<int>(ids.size()), "tile"),
                           place,
                           fmt::format("give {}, and put |, ; or a line end between slices", size));
  }
  return slice;
}

std::string clean_label(std::string_view label) {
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

ReadPool read_pool(const text::Source& source, DraftKind kind, const Lexicon& lexicon) {
  if (is_draft(source)) {
    throw text::InputError("this is a draft, not a pool", source.at(), "open it as a draft");
  }
  auto lines = text::read_data(source, text::nothing_but(tile_words(3)));
  const auto is_query = [](const text::Line& line) {
    return query_value(line.text, "slices").has_value();
  };
  const bool has_query = std::any_of(lines.begin(), lines.end(), is_query);
  if (!has_query && std::any_of(lines.begin(), lines.end(), [](const text::Line& line) {
        return is_labelled(line, tts_label);
      })) {
    return read_report(lines, source, kind, lexicon);
  }
  for (text::Line& line : lines) {
    if (!is_query(line)) blank_slice_label(line.text);
  }
  text::DataShape shape = tile_words(3);
  shape.items_in = [](std::string_view word) {
    return text::to_lower(word).find("slices=") != std::string::npos
               ? 3
               : static_cast<int>(resembles_tile(word));
  };
  text::drop_talk(lines, shape);
  if (const auto line = text::second_block(lines, min_drafters)) throw second_pool(source, *line);
  PoolReader reader(source, kind, lexicon);
  for (const text::Line& line : lines) {
    if (is_query(line)) {
      reader.read_query(line);
    } else {
      reader.read_line(line);
    }
  }
  return std::move(reader).finish();
}

}  // namespace hexwright::ti4
