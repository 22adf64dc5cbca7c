#include "hexwright/terra/formats/read_map.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/rows.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using Lines = std::vector<text::Line>;

text::InputError second_map(const text::Source& source, int line) {
  return text::InputError("a second map starts here", source.at(line),
                          "give one map at a time, with no blank line inside it");
}

PartialMap partial_map_of(const PublishedMap& published, const text::Source& source) {
  return read_partial_map({published.text, std::string(published.name), source.field});
}

/// The rows that a link to terra.snellman.net's editor, or to Hexwright's page, holds.
std::optional<text::Token> linked_rows(std::string_view line) {
  const std::string lower = text::to_lower(line);
  for (const std::string_view mark : {"/mapedit/#", "/mapedit#", "#/terra?map="}) {
    const std::size_t found = lower.find(mark);
    if (found == std::string::npos) continue;
    const std::size_t start = found + mark.size();
    return text::Token{line.substr(start, line.find_first_of(" \"'&)>],;", start) - start),
                       static_cast<int>(start) + 1};
  }
  return std::nullopt;
}

bool same_hexes(const PartialMap& a, const PartialMap& b) {
  return a.board == b.board &&
         std::equal(a.pins.begin(), a.pins.end(), b.pins.begin(),
                    [](const Pin& x, const Pin& y) { return x.terrain == y.terrain; });
}

/// Text with a link in it, such as Hexwright's own report. A board beside the link must be the same
/// map: if one of them was edited, nothing says which.
std::optional<PartialMap> read_linked(const text::Source& source, const Lines& lines) {
  const text::DataShape shape = row_shape(lines);
  std::optional<PartialMap> linked;
  Lines labelled;
  Lines bare;
  for (const text::Line& line : lines) {
    if (const auto rows = linked_rows(line.text)) {
      PartialMap partial = read_dotted(source, line.number, *rows);
      if (linked && !same_hexes(*linked, partial)) throw second_map(source, line.number);
      linked = std::move(partial);
    } else if (label_length(line.text) > 0) {
      if (text::holds_data(line.text, shape)) labelled.push_back(line);
    } else if (std::all_of(line.text.begin(), line.text.end(),
                           [](char c) { return is_sign(c) || c == ' ' || c == ',' || c == ';'; })) {
      bare.push_back(line);
    }
  }
  const auto& board = labelled.size() > bare.size() ? labelled : bare;
  if (linked && board.size() > 1 && !same_hexes(*linked, read_rows(source, board))) {
    throw text::InputError("this board and the link beside it are different maps",
                           source.at(board[0].number), "keep only the rows, or only the link");
  }
  return linked;
}

/// terra.snellman.net keeps a saved map under its id, which is a digest: only a map that we have
/// can be found from it.
std::optional<PartialMap> read_saved(const text::Source& source, const Lines& lines) {
  constexpr std::string_view mark = "snellman.net/map/";
  constexpr std::size_t id_length = 40;
  std::optional<PartialMap> found;
  for (const text::Line& line : lines) {
    const std::string lower = text::to_lower(text::trim(line.text));
    const std::size_t link = lower.find(mark);
    const bool is_id = lower.size() == id_length &&
                       lower.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (link == std::string::npos && !is_id) continue;
    if (found) throw second_map(source, line.number);
    const std::string id = lower.substr(is_id ? 0 : link + mark.size(), id_length);
    for (const PublishedMap& published : published_maps()) {
      if (snellman_id(read_map({published.text})) == id) found = partial_map_of(published, source);
    }
    if (found) continue;
    throw text::InputError("this names a saved map, and holds no hexes", source.at(line.number),
                           "open the map on terra.snellman.net, and copy its rows");
  }
  return found;
}

/// Hexwright's own JSON has `rows`, and that of a map generator for Board Game Arena has `bga`.
std::optional<PartialMap> read_json(const text::Source& source, const Lines& lines) {
  if (lines.empty() || !text::trim(lines[0].text).starts_with('{')) return std::nullopt;
  std::string whole;
  for (const text::Line& line : lines) whole += line.text;
  const auto json = nlohmann::json::parse(whole, nullptr, false);
  if (!json.contains("bga") && !json.contains("rows")) return std::nullopt;

  const int number = lines[0].number;
  Lines rows;
  for (const auto& value : json[json.contains("bga") ? "bga" : "rows"]) {
    if (!value.is_string()) return std::nullopt;
    for (const auto& row : text::split(value.get_ref<const std::string&>(), "\r\n")) {
      rows.push_back({number, text::printable(row.text)});
    }
  }
  PartialMap partial = read_rows(source, rows);
  const auto water = std::count_if(partial.pins.begin(), partial.pins.end(),
                                   [](const Pin& pin) { return pin.terrain == Terrain::water; });
  const auto linked = read_linked(source, lines);
  const auto differs = [&](const char* key, int value) {
    return json.contains(key) && json[key] != value;
  };
  if (differs("width", partial.board.width) || differs("height", partial.board.rows) ||
      (json.contains("waterCoordinates") && std::ssize(json["waterCoordinates"]) != water) ||
      (linked && !same_hexes(*linked, partial))) {
    throw text::InputError("the rows and the rest of this file are different maps",
                           source.at(number), "keep only the rows");
  }
  return partial;
}

/// A game that TM AI saved has sections, each under a line such as "landscape:".
void keep_landscape(Lines& lines) {
  const auto heading = std::find_if(lines.begin(), lines.end(), [](const text::Line& line) {
    return text::to_lower(text::trim(line.text)) == "landscape:";
  });
  if (heading == lines.end()) return;
  lines = Lines(heading + 1, std::find_if(heading + 1, lines.end(), [](const text::Line& line) {
                  return line.text.ends_with(':');
                }));
}

/// A program's list of rows, or of all the hexes.
void open_brackets(Lines& lines) {
  for (text::Line& line : lines) {
    if (line.text.find_first_of("[]'") == std::string::npos) continue;
    bool closed = false;
    for (char& c : line.text) {
      const bool is_spare = c == '[' || c == '\'' || c == '"' || (closed && c == ',');
      closed = c == ']';
      c = closed ? ';' : is_spare ? ' ' : c;
    }
    if (line.text.find_first_not_of(" ;") == std::string::npos) line.text.clear();
  }
  std::erase_if(lines, [](const text::Line& line) { return line.text.empty(); });
}

/// One word, where a file or rows were expected.
PartialMap read_word(const text::Source& source, const text::Line& line) {
  const std::string_view word = text::trim(line.text);
  const bool is_rows = text::holds_data(word, row_shape({line}));
  if (is_rows && word.find('.') != std::string_view::npos) {
    return read_dotted(source, line.number, {word, static_cast<int>(line.text.find(word)) + 1});
  }
  if (!source.name.empty() || is_rows) return read_rows(source, {line});
  std::vector<std::string> names;
  for (const PublishedMap& map : published_maps()) names.emplace_back(map.name);
  for (const AtlasMap& fair : atlas()) names.push_back(fair.name);
  throw text::InputError(text::in_quotes(word) + " is not a map", source.at(),
                         "give a file, a map's rows, a link, or " + text::list_of(names, "or"));
}

}  // namespace

PartialMap read_partial_map(const text::Source& source) {
  Lines lines = text::read_data(source, text::several_items(any_row()));
  if (const auto published = lines.size() == 1 ? find_published(lines[0].text) : std::nullopt) {
    return partial_map_of(*published, source);
  }
  if (auto partial = read_json(source, lines)) return std::move(*partial);
  if (auto partial = read_linked(source, lines)) return std::move(*partial);

  keep_landscape(lines);
  open_brackets(lines);
  const text::DataShape shape = row_shape(lines);
  const auto is_row = [&](const text::Line& line) { return text::holds_data(line.text, shape); };
  if (std::none_of(lines.begin(), lines.end(), is_row)) {
    if (auto partial = read_saved(source, lines)) return std::move(*partial);
  }
  text::drop_talk(lines, shape);
  constexpr std::size_t rows_of_a_small_map = 5;
  if (const auto line = text::second_block(lines, rows_of_a_small_map)) {
    throw second_map(source, *line);
  }
  if (lines.size() == 1 && lines[0].text.find(';') == std::string::npos &&
      text::split(lines[0].text).size() == 1) {
    return read_word(source, lines[0]);
  }
  return read_rows(source, lines);
}

Map read_map(const text::Source& source) {
  const PartialMap partial = read_partial_map(source);
  Map map{partial.board};
  for (const Pin& pin : partial.pins) {
    if (!pin.terrain) {
      throw text::InputError("this hex is left open, so the map is not finished",
                             source.at(pin.line, pin.column),
                             std::string(known_terrains) + ", or generate a map from it");
    }
    map.terrain.push_back(*pin.terrain);
  }
  return map;
}

}  // namespace hexwright::terra
