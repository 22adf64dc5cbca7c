#include "hexwright/dorf/formats/deal_file.hpp"

#include <fmt/format.h>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/fields.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

/// Three make a line data. A short word with a digit may be a mistyped number.
int deal_items_in(std::string_view word) {
  const std::string lower = text::to_lower(word);
  if (lower == "stack" || (word.size() > 1 && parse_segments(word))) return 2;
  if (word.size() <= 4 && word.find_first_of("0123456789") != std::string_view::npos) return 1;
  const bool is_segment = word.find(':') < word.size() - 1;
  const bool is_letter = word.size() == 1 && lower != "a" && lower != "i";
  return is_segment || is_letter || text::parse_integer(word) ? 1 : 0;
}

/// Without a row of column names, a title or a remark.
std::vector<text::Line> lines_under_heading(const text::Source& source, std::string_view heading) {
  const text::DataShape shape{deal_items_in, 3, " ,;|"};
  std::vector<text::Line> lines = read_tile_lines(source, text::several_items(shape), 2);
  const auto is_heading = [&](const text::Line& line) {
    std::vector<std::string> names;
    for (const text::Token& word : text::split(line.text)) {
      names.push_back(text::to_lower(word.text));
    }
    return names.empty() || text::join(names, " ") == heading;
  };
  std::erase_if(lines, is_heading);
  text::drop_talk(lines, shape);
  return lines;
}

Draw read_draw(const Fields& fields) {
  fields.expect(6, 6, "773 D0124:5+R5:1 D01:2 206 11 193");
  const auto segments = [&](std::size_t i) {
    if (const auto read = parse_segments(fields[i])) return *read;
    throw bad_segments(fields[i], fields.place_of(i));
  };
  const Draw draw{fields.number(0, 0, roll_count - 1),
                  segments(1),
                  segments(2),
                  fields.number(3, 0, roll_count - 1),
                  fields.number(4, 0, pick_count - 1),
                  fields.number(5, 0, roll_count - 1)};
  if (draw.quest.empty()) {
    throw text::InputError("bare grass cannot carry a quest", fields.place_of(2),
                           "give the quest tile a segment, such as D01:2");
  }
  return draw;
}

}  // namespace

Deal read_deal(const text::Source& source) {
  Deal deal;
  for (const text::Line& line : lines_under_heading(source, "roll plain quest exact pick flag")) {
    const Fields fields(source, line);
    if (text::to_lower(fields[0]) != "stack") {
      if (deal.draws.size() == max_tiles) throw too_many_tiles(source.at());
      deal.draws.push_back(read_draw(fields));
      continue;
    }
    fields.expect(2, 2, "stack 40");
    if (deal.stack != 0) {
      throw text::InputError("the stack is given twice", source.at(line.number), "give it once");
    }
    deal.stack = fields.number(1, 1, max_tiles);
  }
  if (deal.stack == 0) {
    throw text::InputError("the deal does not give its stack", source.at(),
                           "add a line such as 'stack 40'");
  }
  if (deal.draws.empty()) {
    throw text::InputError("the deal has no draws", source.at(),
                           "give one a line, such as '773 D0124:5+R5:1 D01:2 206 11 193'");
  }
  return deal;
}

MoveList read_moves(const text::Source& source) {
  MoveList list;
  for (const text::Line& line : lines_under_heading(source, "a b turns")) {
    const Fields fields(source, line);
    fields.expect(3, 3, "1 -1 4");
    if (list.moves.size() == max_tiles) throw too_many_tiles(source.at());
    list.moves.push_back({fields.position(0), fields.number(2, 0, sides - 1)});
    list.lines.push_back(line.number);
  }
  if (list.moves.empty()) {
    throw text::InputError("there are no moves", source.at(),
                           "give a, b and the clockwise turns on each line");
  }
  return list;
}

std::string write_moves(const std::vector<TurnRecord>& turns) {
  std::string out;
  for (const TurnRecord& turn : turns) {
    const Position position = position_of(turn.move.at);
    fmt::format_to(std::back_inserter(out), "{} {} {}\n", position.a, position.b, turn.move.turns);
  }
  return out;
}

}  // namespace hexwright::dorf
