#include "hexwright/api/dorf/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "hexwright/dorf/advice/trips.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/plan_text.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::dorf_api {
namespace {

constexpr std::string_view hand_form =
    "give the tile in hand and up to two more, such as RRDGGR FFGGGG";

std::optional<dorf::Axial> read_spot(const Request& request, const dorf::Board& board) {
  const std::optional<dorf::Axial> spot = read_position(request, field::spot);
  if (!spot) return spot;
  const auto is_near = [&](dorf::CellId slot) { return dorf::is_near(*spot, board[slot].at); };
  if (std::any_of(board.slots().begin(), board.slots().end(), is_near)) return spot;
  throw field::spot.error(
      fmt::format("no open position is within {} tiles of that spot", dorf::near_distance),
      "choose one nearer the edge of the board");
}

}  // namespace

const dorf::Game& OpenGame::open(const Request& request) {
  const text::Source source = request[field::board];
  if (bytes_ != source.bytes) {
    dorf::Game read = dorf::read_game(source);
    bytes_.reset();
    game_ = std::move(read);
    standing_as_read_ = game_.standing;
    hand_as_read_ = game_.next;
    adviser_.recount();
    constexpr std::size_t most_bytes_worth_a_copy = std::size_t{32} << 20;
    if (source.bytes.size() <= most_bytes_worth_a_copy) bytes_ = source.bytes;
  }
  // An answer must not depend on whether an earlier request made a bare board's groups.
  if (game_.origin == dorf::Origin::board_file) game_.history.clear();
  game_.standing = with_limits(standing_as_read_, request);
  game_.next = hand_as_read_;
  take_hand(game_, request);
  return game_;
}

std::optional<dorf::Axial> read_position(const Request& request, const ListField& field) {
  if (!request.has(field)) return std::nullopt;
  const std::vector<std::string> words = request[field];
  std::vector<int> numbers;
  for (const std::string& word : words) {
    const auto number = text::parse_integer(word);
    if (number && *number >= -2 * dorf::max_coordinate && *number <= 2 * dorf::max_coordinate) {
      numbers.push_back(static_cast<int>(*number));
    }
  }
  if (words.size() != 2 || numbers.size() != 2) {
    throw field.error(text::in_quotes(text::join(words, ",")) + " is not a position",
                      "give two whole numbers, such as -1,2");
  }
  return dorf::Position{numbers[0], numbers[1]}.axial();
}

dorf::Axial required_position(const Request& request, const ListField& field) {
  if (const auto position = read_position(request, field)) return *position;
  throw field.error("this is required", "give two whole numbers, such as -1,2");
}

dorf::Piece read_edges(const Request& request) {
  const auto word = request[field::edges];
  if (!word) throw field::edges.error("this is required", "give a tile, such as RRDGGR");
  return dorf::read_piece(text::trim(*word), {.field = "edges"});
}

dorf::Strategy read_strategy(const Request& request, const dorf::Standing& standing) {
  return {.policy = request[field::policy].value_or(usual_policy(standing)),
          .threshold = request[field::threshold],
          .stays_near = request[field::stay_near]};
}

void warn_of_no_effect(const Request& request, const Fields& fields, std::string_view when) {
  for (const Field& each : fields) {
    if (request.has(each)) request.warn(fmt::format("`{}` has no effect {}", each.name, when));
  }
}

dorf::Standing with_limits(dorf::Standing standing, const Request& request) {
  if (const auto stack = request[field::stack]) standing.stack = stack;
  if (const auto moves = request[field::moves_left]) standing.moves_left = moves;
  return standing;
}

dorf::Viewpoint read_viewpoint(const Request& request) {
  const dorf::Viewpoint viewpoint{read_position(request, field::origin), request[field::relative],
                                  request[field::turn], request[field::letters]};
  if (viewpoint.origin || !viewpoint.is_zero) return viewpoint;
  throw field::relative.error("there is no origin to count from", "give `origin` too");
}

std::vector<dorf::Piece> read_hand(const Request& request, const ListField& field,
                                   const dorf::Game& game) {
  std::vector<dorf::Piece> hand;
  for (const std::string& word : request[field]) {
    const dorf::Piece typed = dorf::read_piece(word, {.field = std::string(field.name)});
    hand.push_back(dorf::recognise(game, typed, hand.size()));
  }
  if (hand.size() <= dorf::known_tiles) return hand;
  throw field.error("there are " + std::to_string(hand.size()) + " tiles", std::string(hand_form));
}

void take_hand(dorf::Game& game, const Request& request) {
  if (request.has(field::next)) game.next = read_hand(request, field::next, game);
}

dorf::Question read_question(const Request& request, const dorf::Game& game) {
  dorf::Question question{.hand = read_hand(request, field::hand, game),
                          .strategy = read_strategy(request, game.standing),
                          .origin = read_position(request, field::origin),
                          .spot = read_spot(request, game.board)};
  if (question.hand.empty()) question.hand = game.next;
  if (question.hand.empty()) {
    constexpr std::array causes{"a board file does not say which tile is next",
                                "this save has no next tile that Hexwright knows",
                                "this game file does not say which tile is next"};
    throw field::hand.error(causes[static_cast<int>(game.origin)], std::string(hand_form));
  }
  question.kept =
      dorf::read_plan(request[field::plan], game.board, tiles_of(question.hand), {.field = "plan"});
  return question;
}

std::optional<std::size_t> read_row_limit(const Request& request) {
  const auto top = request[field::top];
  if (!request[field::all]) return top;
  if (top) throw field::top.error("this cannot go with `all`", "give one or the other");
  return std::numeric_limits<std::size_t>::max();
}

}  // namespace hexwright::api::dorf_api
