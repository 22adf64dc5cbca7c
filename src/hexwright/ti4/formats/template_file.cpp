#include "hexwright/ti4/formats/template_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "embedded/ti4_templates_txt.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/heading.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::string_view template_mark = "ti4-template";

bool opens_template(std::string_view line) { return opens_with(template_mark, line); }

text::DataShape role_words() {
  const auto resembles_role = [](std::string_view word) {
    if (word.find("://") != std::string_view::npos) return false;
    return word.size() == 1 || word.find('/') != std::string_view::npos || resembles_tile(word);
  };
  return {.items_in = resembles_role, .several = 4};
}

bool holds_roles(std::string_view line) {
  return opens_with("name", line) || opens_with("about", line) ||
         text::holds_data(line, role_words());
}

/// "R", "B2" or "B3/B1".
SlotPiles read_piles(const std::string& word, const text::Place& place) {
  const std::size_t slash = word.find('/');
  const auto balanced = named<Pile>(word.substr(0, slash), pile_names);
  const auto conflictive =
      slash == std::string::npos ? balanced : named<Pile>(word.substr(slash + 1), pile_names);
  if (!balanced || !conflictive || back_of(*balanced) != back_of(*conflictive)) {
    throw text::InputError(text::in_quotes(word) + " is not a pile", place,
                           "use R, B, B1, B2, B3, or two blue piles as in B3/B1");
  }
  return {*balanced, *conflictive};
}

class TemplateReader {
 public:
  TemplateReader(const text::Source& source, const Catalogue& catalogue)
      : source_(source), lexicon_{catalogue} {}

  Template read(std::vector<text::Line> lines) {
    const int last_line = lines.empty() ? 0 : lines.back().number;
    take_heading(lines, template_mark, "a template", source_, text::several_items(role_words()));
    drop_remarks(lines, holds_roles);
    for (const text::Line& line : lines) {
      if (!read_heading(line)) read_ring(line);
    }
    const auto homes = static_cast<int>(plan_.frame.positions_of(Kind::home).size());
    if (homes < min_players || homes > max_players || plan_.frame.slots().empty()) {
      throw text::InputError(
          fmt::format("the template has {} and {}", text::count_of(homes, "home"),
                      text::count_of(static_cast<int>(plan_.frame.slots().size()), "slot")),
          source_.at(last_line), "it needs 2 to 8 homes, written H, and piles to deal from");
    }
    return plan_;
  }

 private:
  bool read_heading(const text::Line& line) {
    const auto words = text::split(line.text, " ,;|:");
    const std::string key = words.empty() ? "" : text::to_lower(words.front().text);
    if (key != "name" && key != "about") return false;
    constexpr std::size_t longest = 200;
    std::string value = line.text.substr(words.front().column - 1 + key.size(), longest);
    value.erase(0, value.find_first_not_of(" ,;|:\""));
    value.erase(value.find_last_not_of(" ,;|\"") + 1);
    (key == "name" ? plan_.name : plan_.about) = text::printable(value);
    return true;
  }

  /// A ring to a line, so that a lost word is caught where it was lost.
  void read_ring(const text::Line& line) {
    const auto words = split_tiles(line.text);
    if (ring_ > max_rings) {
      throw text::InputError("the template has too many rings", source_.at(line.number),
                             fmt::format("the limit is {}", max_rings));
    }
    const int wanted = std::max(1, ring_ * hex::sides);
    int position = ring_ == 0 ? centre : ring_start(ring_);
    for (int i = 0; i < std::min(wanted, static_cast<int>(words.size())); ++i) {
      read_role(words[i].text, position++, source_.at(line.number, words[i].column));
    }
    if (static_cast<int>(words.size()) != wanted) {
      throw text::InputError(
          fmt::format("{} has {}", ring_ == 0 ? "the centre" : fmt::format("ring {}", ring_),
                      text::count_of(static_cast<int>(words.size()), "position")),
          source_.at(line.number),
          fmt::format("it needs {}, on one line, with X for a hole", wanted));
    }
    ++ring_;
  }

  void read_role(std::string_view typed, int position, const text::Place& place) {
    const std::string word = text::to_upper(typed);
    Cell cell{Kind::system};
    if (word.starts_with('B') || word.starts_with('R')) {
      plan_.piles[position] = read_piles(word, place);
    } else {
      cell = read_word(typed, place, lexicon_).cell;
    }
    if (position == centre && (cell.kind == Kind::home || cell == Cell{Kind::system})) {
      throw text::InputError("the centre cannot be a home or a pile", place,
                             "name a tile, such as 18");
    }
    if (cell.kind != Kind::lane && cell.tile != nullptr && plan_.frame.position_of(cell.tile)) {
      throw text::InputError("tile " + cell.tile->id + " is fixed twice", place,
                             "use each system once");
    }
    plan_.frame[position] = cell;
  }

  const text::Source& source_;
  Lexicon lexicon_;
  Template plan_{.name = "custom"};
  int ring_ = 0;
};

std::string spell_role(const Template& plan, int position) {
  const Cell& cell = plan.frame[position];
  if (cell.tile != nullptr) return spell_cell(cell, Dialect::exact);
  if (cell.kind != Kind::system) return cell.kind == Kind::home ? "H" : "X";
  const SlotPiles piles = plan.piles[position];
  std::string balanced = name_of(piles.balanced, pile_names);
  if (piles.balanced == piles.conflictive) return balanced;
  return balanced + "/" + name_of(piles.conflictive, pile_names);
}

struct BuiltIn {
  const Board* board;
  Template plan;
};

std::vector<BuiltIn> load_templates() {
  const text::Source source{.bytes = embedded::ti4_templates_txt, .name = "data/ti4/templates.txt"};
  std::vector<std::vector<text::Line>> blocks;
  for (const text::Line& line : text::read_lines(source)) {
    if (blocks.empty() || opens_template(line.text)) blocks.emplace_back();
    blocks.back().push_back(line);
  }
  std::vector<BuiltIn> loaded;
  for (const auto& block : blocks) {
    Template plan = TemplateReader(source, {}).read(block);
    const auto match = match_board(plan.frame);
    if (!match) {
      throw text::InputError("this template fits no board", source.at(block.front().number));
    }
    loaded.push_back({match->board, std::move(plan)});
  }
  return loaded;
}

}  // namespace

Template read_template(const text::Source& source, const Catalogue& catalogue) {
  return TemplateReader(source, catalogue)
      .read(text::read_data(source, text::several_items(role_words())));
}

bool is_template(const text::Source& source) {
  auto lines = text::read_lines(source);
  drop_to_heading(lines, template_mark);
  return !lines.empty() && opens_template(lines.front().text);
}

std::string write_template(const Template& plan) {
  std::string file = fmt::format("{} 1\nname {}\n", template_mark, plan.name);
  if (!plan.about.empty()) file += "about " + plan.about + "\n";
  file +=
      "# The centre, then a ring to a line, clockwise from north.\n"
      "# H home, X hole, R red, B any blue, B1 to B3 a tier, or a tile such as 26 or 83A2.\n"
      "# B3/B1 is B3 in balanced mode and B1 in conflictive mode.\n";
  for (int position = 0, end = ring_start(ring_of(plan.frame.extent() - 1) + 1); position < end;
       ++position) {
    file += spell_role(plan, position);
    file += position + 1 == ring_start(ring_of(position) + 1) ? '\n' : ' ';
  }
  return file;
}

std::vector<const Template*> templates_for(const Board& board) {
  static const std::vector<BuiltIn> all = load_templates();
  std::vector<const Template*> found;
  for (const BuiltIn& each : all) {
    if (each.board == &board) found.push_back(&each.plan);
  }
  return found;
}

const Template& template_named(std::string_view name, const Board& board) {
  std::vector<std::string> names;
  for (const Template* plan : templates_for(board)) {
    if (plan->name == text::to_lower(name) || text::to_lower(name) == "default") return *plan;
    names.push_back(plan->name);
  }
  throw text::InputError(
      fmt::format("{} is not a template of board {}, nor a file", text::in_quotes(name), board.id),
      {.field = "template"}, "use " + text::list_of(names, "or") + ", or a template file");
}

}  // namespace hexwright::ti4
