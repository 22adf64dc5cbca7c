#include "hexwright/ti4/formats/pool_string.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/links.hpp"
#include "hexwright/ti4/formats/site_json.hpp"

namespace hexwright::ti4 {
namespace {

constexpr int fewest_in_slice = 3;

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

bool names_dealt_tile(std::string_view word, const Catalogue& catalogue) {
  word.remove_prefix(std::min(word.find_first_not_of('0'), word.size()));
  const Tile tile = find_in_any_dialect(text::to_upper(word), catalogue);
  return tile != nullptr && tile->is_dealt();
}

int count_dealt(const std::vector<text::Token>& words, const Catalogue& catalogue) {
  return static_cast<int>(std::count_if(words.begin(), words.end(), [&](const text::Token& word) {
    return names_dealt_tile(word.text, catalogue);
  }));
}

/// Makes plain separators of the signs in 64-37-49, 64/37/49 or 64 - 37, and keeps the columns. No
/// date has three numbers that are blue or red tiles.
void part_joined_tiles(std::string& line, const Catalogue& catalogue) {
  constexpr std::string_view joiners = "-/+._";
  for (const text::Token& word : text::split(line, " ,;|:()[]")) {
    const auto parts = text::split(word.text, joiners);
    if (!parts.empty() && count_dealt(parts, catalogue) < fewest_in_slice) continue;
    const auto first = line.begin() + word.column - 1;
    std::replace_if(
        first, first + std::ssize(word.text),
        [&](char c) { return joiners.find(c) != std::string_view::npos; }, ' ');
  }
}

/// Blanks a label such as "Slice 3:", and keeps the columns.
void blank_slice_label(std::string& line, const Catalogue& catalogue) {
  const std::size_t end = line.find(':') + 1;
  const bool is_label = count_dealt(split_tiles(line.substr(0, end)), catalogue) < 2;
  const bool is_time = count_dealt(split_tiles(line.substr(end)), catalogue) < 2;
  if (is_label && !is_time) line.replace(0, end, end, ' ');
}

text::InputError second_pool(const text::Source& source, int line) {
  return text::InputError("a second pool starts here", source.at(line), "give one pool at a time");
}

class PoolReader {
 public:
  PoolReader(const text::Source& source, DraftKind kind, const Lexicon& lexicon)
      : source_(source), lexicon_(lexicon), pool_{.kind = kind} {}

  void read_line(const text::Line& line) {
    const std::string_view text = line.text;
    std::vector<text::Token> cells = text::split(text, "|;");
    std::erase_if(cells, [](const text::Token& cell) { return split_tiles(cell.text).empty(); });
    const auto holds_slice = [&](const text::Token& cell) {
      return count_dealt(split_tiles(cell.text), lexicon_.catalogue) > 1;
    };
    const auto slices = std::count_if(cells.begin(), cells.end(), holds_slice);
    // A spreadsheet's row is one slice and its name, wherever the cells part.
    if (slices <= 1) {
      if (!cells.empty()) read_group({text, 1}, line.number);
      return;
    }
    if (slices >= min_drafters && std::exchange(has_whole_pool_, true)) {
      throw second_pool(source_, line.number);
    }
    for (const text::Token& cell : cells) read_group(cell, line.number);
  }

  void read_link(const Link& link) {
    if (!pool_.slices.empty()) throw second_pool(source_, link.line);
    for (const text::Token& slice : text::split(link.words, "\r\n")) {
      std::vector<text::Token> ids = split_tiles(slice.text);
      for (text::Token& id : ids) {
        id.column = 0;
        if (id.text != "E") continue;
        throw text::InputError(
            fmt::format("slice {} has an unfilled slot", pool_.slices.size() + 1),
            source_.at(link.line), "fill it on that site, and copy the link again");
      }
      if (!ids.empty()) add(ids, "", source_.at(link.line));
    }
  }

  void read_query(const text::Line& line) {
    if (!pool_.slices.empty()) throw second_pool(source_, line.number);
    read_line({line.number, query_value(line.text, "slices").value_or("")});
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
  /// A few words with no tile among them, before the ids or after them, are the slice's name.
  void read_group(const text::Token& group, int line) {
    constexpr std::ptrdiff_t most_words_in_name = 5;
    std::vector<text::Token> ids = split_tiles(group.text);
    const auto is_number = [](const text::Token& word) { return resembles_tile(word.text); };
    const auto end = std::find_if(ids.rbegin(), ids.rend(), is_number).base();
    auto start = std::find_if(ids.begin(), end, [&](const text::Token& word) {
      return names_dealt_tile(word.text, lexicon_.catalogue);
    });
    // Where tiles are too few, a number before them is a mistyped one, and not part of the name.
    const auto size = std::ssize(shape_of(pool_.kind).places);
    while (end - start < size && start != ids.begin() && is_number(start[-1])) --start;
    std::string_view name;
    if (start != end && start - ids.begin() <= most_words_in_name &&
        ids.end() - end <= most_words_in_name) {
      if (end != ids.end()) name = group.text.substr(end->column - 1);
      if (start != ids.begin()) name = group.text.substr(0, start->column - 1);
      ids = {start, end};
    }
    for (text::Token& id : ids) id.column += group.column - 1;
    constexpr std::string_view round_name = " ,;|=\"()[]";
    name.remove_prefix(std::min(name.find_first_not_of(round_name), name.size()));
    add(ids, name.substr(0, name.find_last_not_of(round_name) + 1), source_.at(line, group.column));
  }

  void add(const std::vector<text::Token>& ids, std::string_view name, const text::Place& place) {
    if (pool_.slices.size() == max_slices) {
      throw text::InputError("there are too many slices", place,
                             fmt::format("the limit is {}", max_slices));
    }
    pool_.slices.push_back(read_slice(ids, pool_.kind, place, lexicon_));
    pool_.labels.push_back(clean_label(name));
  }

  const text::Source& source_;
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
  ReadPool pool;
  for (text::Line line : lines) {
    if (!is_labelled(line, tts_label) && !is_labelled(line, async_label)) continue;
    blank_slice_label(line.text, lexicon.catalogue);
    PoolReader reader(source, kind, lexicon);
    reader.read_line(line);
    ReadPool again = std::move(reader).finish();
    if (!pool.slices.empty() && pool.slices != again.slices) {
      throw text::InputError("this string and the one above are different pools",
                             source.at(line.number), "give only the one that you mean");
    }
    pool = std::move(again);
  }
  compare_rows(lines, pool.slices, source);
  return pool;
}

ReadPool read_pool_of(DraftKind kind, const text::Source& source, const Lexicon& lexicon) {
  auto lines = text::read_data(source, text::several_items(tile_words(3)));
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
    if (is_query(line) || find_link(line, source)) continue;
    part_joined_tiles(line.text, lexicon.catalogue);
    blank_slice_label(line.text, lexicon.catalogue);
  }
  text::drop_talk(lines, [&](std::string_view line) {
    const std::string lower = text::to_lower(line);
    return lower.find("slices=") != std::string::npos ||
           lower.find("tiles=") != std::string::npos ||
           count_dealt(text::split(line, " ,;|()[]:=#"), lexicon.catalogue) >= fewest_in_slice ||
           text::holds_data(line, tile_words(3));
  });
  if (const auto line = text::second_block(lines, min_drafters)) throw second_pool(source, *line);
  PoolReader reader(source, kind, lexicon);
  for (const text::Line& line : lines) {
    const auto link = find_link(line, source);
    if (is_query(line)) {
      reader.read_query(line);
    } else if (link && link->is_pool) {
      reader.read_link(*link);
    } else if (link || line.text.find("://") != std::string::npos) {
      throw text::InputError(
          link ? "this link holds a map, not slices" : "this link holds no tiles",
          source.at(line.number), "give the slices, or the JSON that the site exports");
    } else {
      reader.read_line(line);
    }
  }
  return std::move(reader).finish();
}

}  // namespace

ReadPool read_pool(const text::Source& source, std::optional<DraftKind> kind,
                   const Lexicon& lexicon) {
  if (auto pool = read_json_pool(source, kind, lexicon)) return std::move(*pool);
  if (is_draft(source)) {
    throw text::InputError("this is a draft, not a pool", source.at(), "open it as a draft");
  }
  if (kind) return read_pool_of(*kind, source, lexicon);
  for (const DraftKind smaller : {DraftKind::eq, DraftKind::nucleus}) {
    try {
      ReadPool pool = read_pool_of(smaller, source, lexicon);
      const auto hides_tile = [](const std::string& label) {
        return resembles_tile(label) || label.find_first_of(",;") != std::string::npos;
      };
      if (pool.slices.size() >= min_drafters &&
          std::none_of(pool.labels.begin(), pool.labels.end(), hides_tile)) {
        return pool;
      }
    } catch (const text::InputError&) {
      continue;  // A fault is named as that of the usual kind.
    }
  }
  return read_pool_of(DraftKind::milty, source, lexicon);
}

}  // namespace hexwright::ti4
