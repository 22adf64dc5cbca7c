#include "hexwright/api/dorf/requests.hpp"

#include <limits>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::dorf_api {

const dorf::Game& OpenGame::open(const Request& request) {
  const text::Source source = request[field::board];
  if (bytes_ == source.bytes) return game_;
  dorf::Game read = dorf::read_game(source);
  bytes_.reset();
  game_ = std::move(read);
  adviser_.recount();
  constexpr std::size_t most_bytes_worth_a_copy = std::size_t{32} << 20;
  if (source.bytes.size() <= most_bytes_worth_a_copy) bytes_ = source.bytes;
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

dorf::Tile read_edges(const Request& request) {
  const auto word = request[field::edges];
  if (!word) throw field::edges.error("this is required", "give a tile, such as RRDGGR");
  return dorf::read_tile(text::trim(*word), {.field = "edges"});
}

dorf::Strategy read_strategy(const Request& request) {
  return {.policy = request[field::policy], .threshold = request[field::threshold]};
}

dorf::Question read_question(const Request& request, const dorf::Game& game) {
  dorf::Question question{.strategy = read_strategy(request),
                          .origin = read_position(request, field::origin)};
  for (const std::string& word : request[field::hand]) {
    question.hand.push_back(dorf::read_tile(word, {.field = "tiles"}));
  }
  const std::string accepted = "give the tile in hand and up to two more, such as RRDGGR FFGGGG";
  if (question.hand.size() > dorf::known_tiles) {
    throw field::hand.error("there are " + std::to_string(question.hand.size()) + " tiles",
                            accepted);
  }
  if (question.hand.empty()) question.hand = game.next;
  if (question.hand.empty()) {
    throw field::hand.error(game.saved ? "this save has no next tile that Hexwright knows"
                                       : "a board file does not say which tile is next",
                            accepted);
  }
  return question;
}

std::optional<std::size_t> read_row_limit(const Request& request) {
  const auto top = request[field::top];
  if (!request[field::all]) return top;
  if (top) throw field::top.error("this cannot go with `all`", "give one or the other");
  return std::numeric_limits<std::size_t>::max();
}

}  // namespace hexwright::api::dorf_api
