// The map that a request is about, and the forms in which an answer shows it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/show/print.hpp"

namespace hexwright::api::terra_api {

enum class Rivers : std::uint8_t { refused, welcome };

/// A user's map, and what the request judges it by.
struct Subject {
  terra::Map map;
  terra::Stage stage = terra::Stage::coloured;
  std::string name;  ///< Its title or its file's name; empty if it has neither.
  terra::Style style{};
  terra::Standard standard;

  Subject(const Request& request, const text::Source& source, Rivers rivers = Rivers::refused);

  [[nodiscard]] terra::Review review() const { return {map, standard, stage}; }
  [[nodiscard]] std::string heading() const;
};

/// Such as "13x9, river style".
std::string style_line(const terra::Board& board, terra::Style style);

/// What an answer's `output` says besides the map.
struct Presentation {
  terra::Caption caption;
  std::function<std::vector<std::string>()> text_parts;  ///< Between the board and the links.
  std::string lead;                                      ///< Text above the board.
  std::vector<terra::HexPair> swaps;
  terra::Printing printing;
};

/// Sets `output` in the request's format, and warns where that holds a link which would mislead.
void add_output(Json& answer, const Request& request, const terra::Review& review,
                const Presentation& presentation);

}  // namespace hexwright::api::terra_api
