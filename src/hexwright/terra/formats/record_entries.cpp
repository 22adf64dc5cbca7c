#include "hexwright/terra/formats/record_entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/record_lines.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using rules::Action;
using rules::Verb;

/// The words with spaces between them, where a spreadsheet may have left separators and quotes.
std::string spaced(std::string_view cells) {
  std::string words;
  for (const text::Token& word : text::split(cells)) words += fmt::format("{} ", word.text);
  return words;
}

/// Cells are found by their units, so a ledger that has lost its tabs reads the same.
class LedgerRow {
 public:
  LedgerRow(const std::vector<text::Token>& words, text::Place place)
      : words_(words), place_(std::move(place)) {}

  void read_into(RecordEntry& entry) {
    for (const std::string_view unit : {"VP", "C", "W", "P", "PW"}) {
      entry.values += fmt::format("{} {}, ", value(unit == "PW" ? 3 : 1, unit), unit);
      if (text::to_upper(peek()) != unit) fail(unit);
      ++next_;
    }
    entry.values += value(4, "cult positions");
    while (text::parse_integer(peek())) ++next_;  // The offers made.
    for (; next_ < words_.size(); ++next_) entry.commands += fmt::format("{} ", peek());
  }

 private:
  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
    return next_ + ahead < words_.size() ? words_[next_ + ahead].text : "";
  }
  [[noreturn]] void fail(std::string_view what) const {
    throw text::InputError(fmt::format("the row has no {}", what), place_,
                           "copy whole rows of the ledger");
  }

  static bool is_value(std::string_view word, int parts) {
    return !word.empty() && word.find_first_not_of("0123456789/") == std::string_view::npos &&
           std::count(word.begin(), word.end(), '/') == parts - 1;
  }

  /// Skips the change that may stand before it.
  std::string_view value(int parts, std::string_view what) {
    if (text::parse_integer(peek()) && is_value(peek(1), parts)) ++next_;
    if (!is_value(peek(), parts)) fail(what);
    return words_[next_++].text;
  }

  const std::vector<text::Token>& words_;
  text::Place place_;
  std::size_t next_ = 1;
};

/// Sorts a record's lines into its header and its entries.
class RecordReader : public RecordEntries {
 public:
  RecordReader(const text::Source& source, const std::vector<text::Line>& lines)
      : RecordEntries{GameHeader(source)}, source_(source) {
    std::vector<const text::Line*> others;
    for (const text::Line& line : lines) {
      if (!header.read_note(line)) others.push_back(&line);
    }
    for (const text::Line* line : others) read(*line);
    if (rows == 0) refuse_strays();
  }

 private:
  /// A ledger has many headings that mean nothing. A command list has only remarks below it.
  void refuse_strays() const {
    for (const text::Line* stray : strays_) {
      const bool is_below =
          stray->number > (std::max(header_end_, entries.empty() ? 0 : entries.back().line));
      if (is_below && !text::holds_data(stray->text, move_shape())) continue;
      throw text::InputError(text::in_quotes(text::trim(stray->text)) + " is not a command",
                             source_.at(stray->number), "a move starts with a faction and a colon");
    }
  }

  static Action step_that_scores(std::string_view what) {
    for (const rules::Track track : rules::all_tracks) {
      if (text::to_upper(what) == rules::track_codes[track]) return Action::score(track);
    }
    const auto& tiles = rules::final_tile_codes;
    if (std::count(tiles.begin(), tiles.end(), what) > 0) return Action(Verb::score_final_tile);
    return Action(what == "network" ? Verb::score_network : Verb::score_leftovers);
  }

  void read(const text::Line& line) {
    const std::string lowered = text::to_lower(line.text);
    const std::vector<text::Token> words = text::split(lowered);
    if (words.empty()) return;
    const auto word = [&](std::size_t index) {
      return index < words.size() ? words[index].text : "";
    };
    const text::Place place = source_.at(line.number);
    const std::size_t colon = line.text.find(':');
    const auto speaker = colon == std::string::npos
                             ? std::nullopt
                             : faction_called(spaced(line.text.substr(0, colon)));
    if (speaker) {
      add({line.number, *speaker, spaced(line.text.substr(colon + 1))});
    } else if (word(1) == "dropped" || word(0) == "drop-faction") {
      read_drop(word(word(1) == "dropped" ? 0 : 1), line.number);
    } else if (word(2) == "vp" || word(3) == "vp" || faction_called(word(0)) ||
               resembles_ledger_row(line.text)) {
      read_row(line);
    } else if (word(0) == "scoring" || word(0) == "converting") {
      final_step_ = step_that_scores(word(1));
    } else if (header.read(line)) {
      if (first_move_line > 0) {
        throw text::InputError("the set-up comes after the first move", place);
      }
      header_end_ = line.number;
    } else if (header_end_ > 0) {
      strays_.push_back(&line);
    }
  }

  void add(const RecordEntry& entry) {
    entries.push_back(entry);
    const std::string commands = text::to_lower(entry.commands);
    const bool picks = commands.starts_with("pick-color") || commands.starts_with("+fav");
    if (first_move_line == 0 && !picks) first_move_line = entry.line;
  }

  /// One who leaves before choosing a faction goes by a seat, such as player2.
  void read_drop(std::string_view who, int line) {
    if (who.starts_with("player") && first_move_line == 0) return header.add_empty_seat(line);
    add({line, read_faction(who, source_.at(line)), "resign"});
  }

  void read_row(const text::Line& line) {
    const text::Place place = source_.at(line.number);
    const std::vector<text::Token> words = text::split(line.text);
    RecordEntry entry{.line = line.number,
                      .faction = read_faction(words[0].text, place),
                      .final_step = final_step_};
    LedgerRow(words, place).read_into(entry);
    ++rows;
    if (text::to_lower(text::trim(entry.commands)) == "setup" && first_move_line == 0) {
      const std::string_view vp = std::string_view(entry.values).substr(0, entry.values.find(' '));
      header.add_seat(entry.faction, read_vp(vp, place), line.number);
      entry.commands = "wait";
      entries.push_back(entry);
    } else {
      add(entry);
    }
  }

  const text::Source& source_;
  Action final_step_{Verb::score_leftovers};
  int header_end_ = 0;
  std::vector<const text::Line*> strays_;
};

}  // namespace

RecordEntries read_entries(const text::Source& source) {
  RecordReader reader(source, record_lines(source));
  return std::move(static_cast<RecordEntries&>(reader));
}

}  // namespace hexwright::terra
