#include "hexwright/dorf/odds/dealt_game.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/core/check.hpp"

namespace hexwright::dorf {
namespace {

/// The Monthly saves fit three times the Classic chance of a quest tile.
constexpr int monthly_quest_percent = 300;

Game game_at_start(const Standing& standing) {
  Game game{.standing = standing, .origin = Origin::game_file};
  game.set_up({}, Piece());
  return game;
}

}  // namespace

Model Model::monthly() {
  return of({.mode = Mode::monthly,
             .stack = 10,
             .moves_left = 250,
             .pace = {.difficulty = monthly_difficulty}});
}

Model Model::of(const Standing& standing) {
  return {.start = standing,
          .quest_percent = standing.mode == Mode::monthly ? monthly_quest_percent : 100};
}

int Model::quest_chance(int open_quests) const {
  // The last is firm. The others are a rough fit to real saves.
  constexpr std::array chances{1000, 500, 330, 270, 220, 180, 140, 100, 50};
  const int usual = chances[std::min<std::size_t>(open_quests, chances.size() - 1)];
  const int scaled =
      usual == chances.back() ? usual : std::max(usual * early_quest_percent / 100, chances.back());
  return scaled * quest_percent / 100;
}

Dealer dealer_of(const Deal& deal) {
  return [&deal, next = std::size_t{0}]() mutable {
    return next < deal.draws.size() ? std::optional(deal.draws[next++]) : std::nullopt;
  };
}

Dealer random_dealer(std::uint64_t seed) {
  return [random = search::Random(seed), index = 0]() mutable {
    return std::optional(random_draw(random, index++));
  };
}

DealtGame::DealtGame(const Model& model, Dealer dealer)
    : DealtGame(game_at_start(model.start), model, std::move(dealer)) {}

DealtGame::DealtGame(Game game, const Model& model, Dealer dealer)
    : game_(std::move(game)),
      model_(model),
      dealer_(std::move(dealer)),
      stations_(stations_earned(game_.standing.score)) {
  // What the game already holds has chance left in it too.
  for (const Quest& quest : game_.quests) {
    if (quest.aim.is_number() && hides_flag(dealer_().value_or(Draw{}))) {
      hidden_flags_.insert(quest.at);
    }
  }
  while (hand_draws_.size() < game_.next.size()) hand_draws_.push_back(dealer_().value_or(Draw{}));
  fill_hand();
}

bool DealtGame::start_turn() {
  while (game_.standing.stack != 0 && game_.standing.moves_left != 0 && !game_.next.empty()) {
    if (has_valid_move(game_.board, game_.next.front().tile())) {
      set_quest();
      return true;
    }
    discard(game_);
    ++discarded_;
    game_.next.erase(game_.next.begin());
    hand_draws_.erase(hand_draws_.begin());
    fill_hand();
  }
  return false;
}

std::vector<QuestChange> DealtGame::play(Axial at, int turns) {
  Piece piece = game_.next.front();
  piece.segments = piece.segments.turned(turns);
  HEXWRIGHT_CHECK(!game_.board.illegal_side({at, piece.tile()}));
  if (piece.quest) {
    ++quest_tiles_;
    if (hides_flag(hand_draws_.front())) hidden_flags_.insert(at);
  }
  lay(game_, at, piece);
  game_.next.erase(game_.next.begin());
  hand_draws_.erase(hand_draws_.begin());
  fill_hand();

  std::vector<QuestChange> ended = settle(game_);
  for (const QuestChange& change : ended) {
    const Quest& quest = change.quest;
    if (hidden_flags_.erase(quest.at) == 1 && change.verdict == Verdict::fulfilled &&
        !game_.groups[game_.group_of(quest)].is_closed()) {
      game_.quests.push_back({quest.at, quest.kind, {Goal::close}});
    }
  }
  return ended;
}

void DealtGame::fill_hand() {
  while (game_.next.size() < known_tiles) {
    const std::optional<Draw> draw = dealer_();
    if (!draw) return;
    hand_draws_.push_back(*draw);
    Piece& piece = game_.next.emplace_back(draw->plain);
    if (game_.standing.score >= station_score(stations_ + 1)) {
      ++stations_;
      piece.segments = guess_segments(tile_of("SSSSSS"));
    } else if (draw->roll < model_.quest_chance(game_.open_number_quests())) {
      piece.segments = draw->quest;
      piece.quest = kind_of(draw->quest.begin()->terrain);
    }
  }
}

void DealtGame::set_quest() {
  Piece& piece = game_.next.front();
  if (!piece.quest || piece.aim) return;
  const Draw& draw = hand_draws_.front();
  const Kind kind = *piece.quest;
  const Pace pace = game_.standing.pace;
  // Late in real games half of the quests are exact. How that share rises is a guess.
  const bool is_exact = kind != Kind::forest && draw.exact < 25 * std::min(pace.level, 20);
  const Frontier frontier(game_.board, game_.groups);
  const int choices =
      std::clamp(static_cast<int>(frontier.open_groups(kind).size()), 1, groups_for_exact_targets);
  const int reference =
      size_of_open_group(game_.groups, frontier, kind, is_exact ? draw.pick % choices : 0);
  const Goal goal = is_exact ? Goal::exactly : Goal::at_least;
  piece.aim = {goal, target_for(kind, goal, reference, pace)};
}

bool DealtGame::hides_flag(const Draw& draw) const {
  // About three in ten fulfilled quests turn into flags. How that share rises is a guess.
  return model_.has_flags && draw.flag < 50 * std::min(game_.standing.pace.level - 3, 6);
}

}  // namespace hexwright::dorf
