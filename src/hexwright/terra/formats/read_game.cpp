#include "hexwright/terra/formats/read_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/game_header.hpp"
#include "hexwright/terra/formats/record_lines.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using rules::Action;
using rules::Fault;
using rules::Phase;
using rules::Seat;
using rules::Verb;

/// A line that belongs to one faction.
struct RecordEntry {
  int line = 0;
  rules::FactionId faction{};
  std::string commands;
  std::string values;  ///< A ledger's, worded as by `values_of`.
  /// What a row with no command means at the end of the game: the heading above it says.
  Action final_step{Verb::score_leftovers};
};

std::string values_of(const rules::Player& player) {
  return fmt::format("{} VP, {} C, {} W, {} P, {}/{}/{} PW, {}", player.vp, player.coins,
                     player.workers, player.priests, player.bowls.first, player.bowls.second,
                     player.bowls.third, fmt::join(player.cults.values, "/"));
}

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
class RecordReader {
 public:
  RecordReader(const text::Source& source, const std::vector<text::Line>& lines)
      : header(source), source_(source) {
    std::vector<const text::Line*> others;
    for (const text::Line& line : lines) {
      if (!header.read_note(line)) others.push_back(&line);
    }
    for (const text::Line* line : others) read(*line);
    if (rows == 0) refuse_strays();
  }

  GameHeader header;
  std::vector<RecordEntry> setups;  ///< A ledger's first rows, which have only values to compare.
  std::vector<RecordEntry> entries;
  int rows = 0;  ///< Of a ledger.

 private:
  /// A ledger has many headings that mean nothing. A command list has only remarks below it.
  void refuse_strays() const {
    for (const text::Line* stray : strays_) {
      const bool is_below = stray->number > (entries.empty() ? header_end_ : entries.back().line);
      if (is_below && !text::holds_data(stray->text, move_shape())) continue;
      throw text::InputError(text::in_quotes(text::trim(stray->text)) + " is not a command",
                             source_.at(stray->number), "a move starts with a faction and a colon");
    }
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
                             : faction_called(spaced(line.text.substr(0, colon)), place);
    if (speaker) {
      entries.push_back({line.number, *speaker, spaced(line.text.substr(colon + 1))});
    } else if (word(1) == "dropped" || word(0) == "drop-faction") {
      read_drop(word(word(1) == "dropped" ? 0 : 1), line.number);
    } else if (word(2) == "vp" || word(3) == "vp" || faction_called(word(0), place) ||
               resembles_ledger_row(line.text)) {
      read_row(line);
    } else if (word(0) == "scoring" || word(0) == "converting") {
      final_step_ = Action(word(1) == "network" ? Verb::score_network : Verb::score_leftovers);
      for (const rules::Track track : rules::all_tracks) {
        if (text::to_upper(word(1)) == rules::track_codes[track]) {
          final_step_ = Action::score(track);
        }
      }
    } else if (header.read(line)) {
      if (!entries.empty()) throw text::InputError("the set-up comes after the first move", place);
      header_end_ = line.number;
    } else if (header_end_ > 0) {
      strays_.push_back(&line);
    }
  }

  /// One who leaves before choosing a faction goes by a seat, such as player2.
  void read_drop(std::string_view who, int line) {
    if (who.starts_with("player") && entries.empty()) return header.add_empty_seat(line);
    entries.push_back({line, read_faction(who, source_.at(line)), "resign"});
  }

  void read_row(const text::Line& line) {
    const text::Place place = source_.at(line.number);
    const std::vector<text::Token> words = text::split(line.text);
    RecordEntry entry{.line = line.number,
                      .faction = read_faction(words[0].text, place),
                      .final_step = final_step_};
    LedgerRow(words, place).read_into(entry);
    ++rows;
    if (text::to_lower(text::trim(entry.commands)) == "setup" && entries.empty()) {
      const std::string_view vp = std::string_view(entry.values).substr(0, entry.values.find(' '));
      header.add_seat(entry.faction, read_vp(vp, place), line.number);
      entry.commands = "wait";
      setups.push_back(entry);
    } else {
      entries.push_back(entry);
    }
  }

  const text::Source& source_;
  Action final_step_{Verb::score_leftovers};
  int header_end_ = 0;
  std::vector<const text::Line*> strays_;
};

/// Plays entries, and supplies what a record leaves unsaid: the ends of turns, and in a command
/// list the automatic steps.
class Replayer {
 public:
  Replayer(const text::Source& source, Replay& replay, bool is_ledger)
      : source_(source),
        replay_(replay),
        game_(replay.land, replay.history.setup),
        is_ledger_(is_ledger) {}

  void play(const RecordEntry& entry) {
    const Seat seat = seat_of(entry);
    const std::vector<text::Token> commands = text::split(entry.commands, ".");
    play_commands(seat, commands, entry.line);
    if (entry.values.empty()) return;
    if (commands.empty()) play_unspoken(seat, entry);
    if (game_.current == seat && game_.players[seat].spades == 0) try_ending_turn();
    ++row_;
    const std::string computed = values_of(game_.players[seat]);
    // A row in brackets stands before the row that causes it.
    if (computed != entry.values && !entry.commands.starts_with('[') && !replay_.mismatch) {
      replay_.mismatch = {row_, entry.line, entry.faction, entry.values, computed};
    }
  }

  void finish() {
    if (is_ledger_) return;
    try_ending_turn();
    catch_up();
  }

 private:
  [[nodiscard]] Seat seat_of(const RecordEntry& entry) const {
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      if (game_.players[seat].faction->id == entry.faction) return seat;
    }
    throw text::InputError(
        fmt::format("the {} are not in this game", rules::faction_titles[entry.faction]),
        source_.at(entry.line));
  }

  /// Changes nothing if it fails.
  Fault attempt(Seat seat, const Action& action) {
    rules::Game next = game_;
    const Fault fault = rules::apply(next, seat, action);
    if (failed(fault)) return fault;
    HEXWRIGHT_CHECK(next.is_consistent());
    game_ = next;
    replay_.history.deeds.push_back({seat, action});
    return fault;
  }

  [[noreturn]] void refuse(Seat seat, std::string_view what, Fault fault, int line) const {
    throw text::InputError(
        fmt::format("the {} cannot {}: {}", rules::faction_titles[game_.players[seat].faction->id],
                    what, rules::rule_broken(fault)),
        source_.at(line));
  }

  [[nodiscard]] bool turn_is_open() const {
    return game_.phase == Phase::turns && game_.turn.started;
  }
  bool try_ending_turn() {
    return turn_is_open() && !failed(attempt(game_.current, Action(Verb::end_turn)));
  }
  void end_turn() {
    if (!turn_is_open()) return;
    const Fault fault = attempt(game_.current, Action(Verb::end_turn));
    if (failed(fault)) refuse(game_.current, "end their turn", fault, turn_line_);
  }

  /// Takes the automatic steps that are due. Offers to full bowls need no answer.
  void catch_up() {
    while (game_.phase != Phase::turns && !game_.offers.empty()) {
      const rules::Offer offer = game_.offers[0];
      if (game_.players[offer.to].bowls.room() > 0) return;
      if (failed(attempt(offer.to, Action::answer(false, offer.power, offer.from)))) return;
    }
    while (const std::optional<rules::Deed> deed = rules::next_automatic(game_)) {
      if (failed(attempt(deed->seat, deed->action))) return;
    }
  }

  void play_commands(Seat seat, const std::vector<text::Token>& commands, int line) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const std::string_view command = text::trim(commands[index].text);
      if (command.empty()) continue;
      const std::optional<Action> action = read_command(command, game_, seat, source_.at(line));
      if (!action) continue;
      // The site reads "build A1. transform B2" as transforming both and then building.
      const std::string_view next =
          index + 1 < commands.size() ? text::trim(commands[index + 1].text) : "";
      const rules::Player& player = game_.players[seat];
      if (action->verb() == Verb::build && player.spades > 0 &&
          text::to_lower(next).starts_with("transform")) {
        const Terrain home = player.faction->home;
        if (game_.terrain[action->site()] != home) {
          play(seat, Action::transform(action->site(), home), command, line);
        }
        play_commands(seat, {commands[++index]}, line);
      }
      play(seat, *action, command, line);
    }
  }

  void play(Seat seat, const Action& action, std::string_view command, int line) {
    const Verb verb = action.verb();
    if (verb == Verb::end_turn) {
      if (seat == game_.current) end_turn();
      return;
    }
    const bool may_wait = verb == Verb::leech || verb == Verb::decline || verb == Verb::step_up;
    if (may_wait && seat != game_.current) try_ending_turn();
    if (!may_wait && verb != Verb::drop_out) {
      const bool has_passed = !is_ledger_ && game_.players[seat].passed && line != turn_line_;
      if (seat != game_.current || has_passed || verb >= Verb::collect_reward) end_turn();
      if (!is_ledger_) catch_up();
    }
    Fault fault = attempt(seat, action);
    // The last player left takes turn after turn, and a command list need not say where one ends.
    const bool is_over = fault == Fault::no_action_left || fault == Fault::build_elsewhere;
    if (is_over && !is_ledger_ && line != turn_line_ && try_ending_turn() &&
        game_.current == seat) {
      fault = attempt(seat, action);
    }
    if (failed(fault)) refuse(seat, text::in_quotes(command), fault, line);
    if (seat == game_.current) turn_line_ = line;
  }

  /// The rows of a player who has dropped out have no commands.
  void play_unspoken(Seat seat, const RecordEntry& entry) {
    const rules::Player& player = game_.players[seat];
    if (!player.dropped) return;
    const Action income(player.reward_due ? Verb::collect_reward : Verb::collect_income);
    play(seat, game_.phase == Phase::income ? income : entry.final_step, "collect", entry.line);
  }

  const text::Source& source_;
  Replay& replay_;
  rules::Game game_;
  bool is_ledger_;
  int row_ = 0;
  int turn_line_ = 0;  ///< The last on which the player whose turn it is did something.
};

}  // namespace

Replay read_game(const text::Source& source, const std::optional<Map>& map) {
  const std::vector<text::Line> lines = record_lines(source);
  const RecordReader record(source, lines);
  const rules::Setup setup =
      record.header.setup(record.entries.empty() ? 0 : record.entries[0].line);
  const bool is_ledger = record.rows > 0;
  Replay replay{.land = rules::Land(map ? *map : record.header.map()),
                .history = {setup},
                .rows = is_ledger ? record.rows : static_cast<int>(record.entries.size())};
  Replayer replayer(source, replay, is_ledger);
  try {
    for (const RecordEntry& entry : record.setups) replayer.play(entry);
    for (const RecordEntry& entry : record.entries) replayer.play(entry);
    replayer.finish();
  } catch (const text::InputError&) {
    if (!replay.mismatch) throw;
  }
  return replay;
}

}  // namespace hexwright::terra
