// dorf.simulate with a deal: games with quests and a stack.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/deal_file.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/trials.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::dorf_api {
namespace {

using QuestResult = dorf::QuestGameResult;

/// A row of a tally has these, then the ending, the score and the points, and then the stacks.
constexpr std::array<std::pair<const char*, int QuestResult::*>, 11> counters_in_row{
    {{"tiles_placed", &QuestResult::tiles_placed},
     {"discarded", &QuestResult::discarded},
     {"stack", &QuestResult::stack},
     {"min_stack", &QuestResult::min_stack},
     {"perfect", &QuestResult::perfect},
     {"ruined", &QuestResult::ruined},
     {"quest_tiles", &QuestResult::quest_tiles},
     {"level", &QuestResult::level},
     {"flags_closed", &QuestResult::flags_closed},
     {"quests_failed", &QuestResult::quests_failed},
     {"quests_open", &QuestResult::quests_open}}};

Numbers row_of(const dorf::SampledGame& game) {
  Numbers row;
  for (const auto& counter : counters_in_row) row.push_back(game.result.*counter.second);
  row.insert(row.end(),
             {static_cast<int>(game.result.ending), game.result.score, game.result.points});
  row.insert(row.end(), game.stacks.begin(), game.stacks.end());
  return row;
}

dorf::SampledGame sampled_game_in(const Numbers& row, std::size_t checkpoints) {
  if (row.size() != counters_in_row.size() + 3 + checkpoints) throw damaged_tally();
  auto next = row.begin();
  const auto take = [&](std::int64_t most) {
    if (*next < 0 || *next > most) throw damaged_tally();
    return static_cast<int>(*next++);
  };
  constexpr int most_counted = 10 * dorf::max_count;
  dorf::SampledGame game;
  for (const auto& counter : counters_in_row) game.result.*counter.second = take(most_counted);
  game.result.ending = static_cast<dorf::Ending>(take(static_cast<int>(dorf::Ending::stopped)));
  game.result.score = *next++;
  game.result.points = *next++;
  while (next != row.end()) game.stacks.push_back(take(most_counted));
  return game;
}

Json quest_result_json(const QuestResult& result) {
  Json fields{{"legal", result.ending != dorf::Ending::illegal_move},
              {"end", name_of(result.ending)},
              {"score", result.score},
              {"quests_fulfilled", result.level + result.flags_closed}};
  for (const auto& counter : counters_in_row) fields[counter.first] = result.*counter.second;
  return fields;
}

Json policy_json(const dorf::PolicyTrials& trials, const std::string& player) {
  Json stacks = Json::array();
  for (const double stack : trials.mean_stacks()) stacks.push_back(figure(stack));
  return {{"policy", player},
          {"games", trials.games.size()},
          {"alive", trials.alive()},
          {"stack", estimate_json(trials.stack())},
          {"quests", estimate_json(trials.quests())},
          {"score", estimate_json(trials.score())},
          {"points_per_tile", estimate_json(trials.points_per_tile())},
          {"stacks", stacks}};
}

std::string trace_of(const std::vector<dorf::TurnRecord>& turns) {
  std::string out;
  int move = 0;
  for (const dorf::TurnRecord& turn : turns) {
    const auto& aim = turn.piece.aim;
    out += to_line({{"move", ++move},
                    {"tile", turn.piece.segments.text()},
                    {"pos", position_json(turn.move.at)},
                    {"turns", turn.move.turns},
                    {"quest",
                     aim ? Json(fmt::format("{} {}", name_of(aim->goal), aim->target)) : Json()},
                    {"stack", turn.standing.stack.value_or(0)},
                    {"score", turn.standing.score},
                    {"level", turn.standing.pace.level},
                    {"flags_closed", turn.standing.flags_closed},
                    {"quests_failed", turn.standing.quests_failed},
                    {"quests_open", turn.quests_open}}) +
           "\n";
  }
  return out;
}

/// Each deal is played by every policy in turn, so game g is deal g / policies.
class DealSimulation : public JsonJob {
 public:
  explicit DealSimulation(const Request& request) : seed_(request.seed()) {
    request.refuse({field::tiles, field::skip}, "this cannot go with `deal`",
                   "give one or the other");
    read_model(request);
    read_players(request);
    const int given = moves_  ? static_cast<int>(moves_->moves.size())
                      : deal_ ? static_cast<int>(deal_->draws.size())
                              : model_.start.moves_left.value_or(1'000);
    length_ = request[field::length].value_or(given);
    if (moves_ || deal_) length_ = std::min(length_, given);
    length_ = std::max(std::min(length_, model_.start.moves_left.value_or(length_)), 1);
    if (length_ > dorf::max_tiles - (start_ ? start_->board.size() : 1)) {
      throw field::length.error("the board would grow too large", "the limit is 1,000,000 tiles");
    }
  }

  [[nodiscard]] int games() const override { return deals_ * static_cast<int>(strategies_.size()); }

  void check_format(const Request& request) const override {
    if (games() == 1 || !shows_one_game(request.format())) return;
    throw format_field.error("this shows one game, and there are several",
                             "play one game under one policy, or use text, svg or json");
  }

  Result play(int game, const search::Observer& observer) override {
    const int policies = static_cast<int>(strategies_.size());
    dorf::Dealer dealer = deal_ ? dealer_of(*deal_)
                                : dorf::random_dealer(search::seed_of_game(seed_, game / policies));
    dorf::DealtGame dealt = start_ ? dorf::DealtGame(*start_, model_, std::move(dealer))
                                   : dorf::DealtGame(model_, std::move(dealer));
    last_played_ =
        moves_ ? replay_moves(dealt, {moves_->moves.data(), static_cast<std::size_t>(length_)})
               : play_with_quests(dealt, length_, strategies_[game % policies], observer);
    last_game_ = std::move(dealt.game());
    last_row_ = row_of(sample_game(last_played_, *model_.start.stack, length_));
    return {.row = numbered(game, last_row_)};
  }

  Json report(const Tally& tally, const Request& request) override {
    const auto rows = rows_to_show(tally);
    const dorf::TrialsView view = view_of(rows);
    const QuestResult& first = view.policies.front().games.front().result;
    Json answer = rows.size() == 1 ? quest_result_json(first) : Json::object();
    answer["policy"] = view.player_of(view.policies.front());
    answer["checkpoints"] = view.checkpoints;
    for (const dorf::PolicyTrials& trials : view.policies) {
      answer["policies"].push_back(policy_json(trials, view.player_of(trials)));
      for (const dorf::SampledGame& game : trials.games) {
        answer["games"].push_back(quest_result_json(game.result));
        answer["games"].back()["policy"] = view.player_of(trials);
      }
    }
    if (!deal_) {
      answer["seed"] = std::to_string(seed_);
      answer["version"] = version;
    }
    answer["warnings"] = start_ ? start_->warnings : std::vector<std::string>();
    warn_of_idle_fields(answer, request);

    const std::string format = request.format();
    if ((moves_ || shows_one_game(format)) && rows.begin()->second != last_row_) {
      // A tally does not carry the moves.
      play(0, [&](const search::Progress& progress) {
        return static_cast<int>(progress.done) < first.tiles_placed;
      });
    }
    if (moves_) warn_of_unplayed_moves(answer);
    if (!format.empty()) answer["output"] = output(view, format, request);
    return answer;
  }

 private:
  static bool shows_one_game(const std::string& format) {
    return format == "board" || format == "game" || format == "moves" || format == "trace";
  }

  [[nodiscard]] bool is_played(dorf::Policy policy) const {
    return std::any_of(strategies_.begin(), strategies_.end(),
                       [&](const dorf::Strategy& each) { return each.policy == policy; });
  }

  void read_model(const Request& request) {
    const text::Source source = request[field::deal];
    const std::string name = text::to_lower(text::trim(source.bytes));
    model_ = name == "monthly" ? dorf::Model::monthly() : dorf::Model::classic();
    if (name != "classic" && name != "monthly") {
      if (source.name.empty() && name.find_first_of(" ,;\t\n") == std::string::npos) {
        throw field::deal.error(text::in_quotes(name) + " is not a mode or a file",
                                "give classic, monthly or a deal's file");
      }
      deal_ = dorf::read_deal(source);
      model_.start.stack = deal_->stack;
    }
    if (request.has(field::start)) {
      start_ = dorf::read_game(request[field::start]);
      start_->guess_groups();
      take_hand(*start_, request);
      const std::optional<int> stack =
          start_->standing.stack ? start_->standing.stack : model_.start.stack;
      if (start_->origin != dorf::Origin::board_file) model_.start = start_->standing;
      model_.start.stack = stack;
    } else {
      request.refuse({field::next}, "a new game draws its own hand", "give `board` too");
    }
    model_.start = with_limits(model_.start, request);
    model_.early_quest_percent = request[field::early_quests];
    model_.has_flags = request[field::flags];
    if (start_) start_->standing = model_.start;
  }

  void read_players(const Request& request) {
    deals_ = request[field::games].value_or(1);
    if (deal_ && deals_ > 1) {
      throw field::games.error("a deal's file is one game", "use classic or monthly for more");
    }
    strategies_ = {read_strategy(request, model_.start)};
    for (const std::string& name : request[field::against]) {
      const Json one{{field::against.name, name}};
      const auto policy =
          *Request(one)[choice<dorf::Policy>(field::against.name, dorf::policy_names, {})];
      if (!is_played(policy)) strategies_.push_back({policy, strategies_.front().threshold});
    }
    if (!request.has(field::moves)) return;
    request.refuse({field::policy, field::against, field::games}, "this cannot go with `moves`",
                   "give one or the other");
    moves_ = dorf::read_moves(request[field::moves]);
  }

  [[nodiscard]] dorf::TrialsView view_of(const std::map<int, Numbers>& rows) const {
    dorf::TrialsView view{.is_replay = moves_.has_value()};
    for (const dorf::Strategy& strategy : strategies_) view.policies.push_back({strategy.policy});
    const std::size_t checkpoints = dorf::checkpoints_of(length_).size();
    for (const auto& row : rows) {
      view.policies[row.first % strategies_.size()].games.push_back(
          sampled_game_in(row.second, checkpoints));
    }
    std::erase_if(view.policies, [](const dorf::PolicyTrials& each) { return each.games.empty(); });
    view.checkpoints = trim_to_moves_played(view.policies, length_);
    const std::string player =
        view.policies.size() > 1 ? "each policy" : view.player_of(view.policies.front());
    view.heading =
        deal_ ? fmt::format("The deal given, played by {}.", player)
              : fmt::format(
                    "Drawn {} deals of up to {} moves, played by {}. Seed {}, Hexwright {}.",
                    name_of(model_.start.mode), dorf::with_commas(length_), player, seed_, version);
    return view;
  }

  void warn_of_idle_fields(Json& answer, const Request& request) const {
    if (!is_played(dorf::Policy::dorfperfekt)) {
      warn_of_no_effect(answer, request, {field::threshold}, but_for_dorfperfekt);
    }
    if (request.format() != "svg") {
      warn_of_no_effect(answer, request, {field::chart_width}, "without a chart");
    }
    if (request[field::length] > length_) {
      answer["warnings"].push_back(
          fmt::format("the game cannot go on for more than {}", text::count_of(length_, "move")));
    }
    if (!deal_ && (model_.quest_percent != dorf::Model::of(model_.start).quest_percent)) {
      answer["warnings"].push_back(
          fmt::format("the game stays a {} one, so `deal` changes only how often quest tiles come",
                      name_of(model_.start.mode)));
    }
  }

  void warn_of_unplayed_moves(Json& answer) const {
    const int played = last_played_.result.tiles_placed;
    if (played >= length_) return;
    std::string cause(name_of(last_played_.result.ending));
    if (last_played_.result.ending == dorf::Ending::illegal_move) {
      const dorf::ListedMove move = moves_->moves[played];
      cause = *objection_to(last_game_.board,
                            {move.at, last_game_.next.front().tile().turned(move.turns)});
    }
    answer["warnings"].push_back(fmt::format("the game stops before move {}, on line {}: {}",
                                             played + 1, moves_->lines[played], cause));
  }

  [[nodiscard]] std::string output(const dorf::TrialsView& view, const std::string& format,
                                   const Request& request) const {
    if (format == "board") return write_board(last_game_.board);
    if (format == "game") return write_game_file(last_game_);
    if (format == "moves") return write_moves(last_played_.turns);
    if (format == "trace") return trace_of(last_played_.turns);
    if (format == "svg") return draw::to_svg(stack_chart(view, request[field::chart_width]));
    return trials_report(view);
  }

  std::uint64_t seed_;
  dorf::Model model_;
  std::optional<dorf::Deal> deal_;
  std::optional<dorf::Game> start_;
  std::optional<dorf::MoveList> moves_;
  std::vector<dorf::Strategy> strategies_;
  int deals_ = 1;
  int length_ = 0;

  dorf::PlayedGame last_played_;
  dorf::Game last_game_;
  Numbers last_row_;
};

}  // namespace

std::unique_ptr<Job> simulate_deals(const Request& request) {
  return std::make_unique<DealSimulation>(request);
}

}  // namespace hexwright::api::dorf_api
