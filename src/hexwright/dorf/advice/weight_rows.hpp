// The form of the weights in data/dorf/: the shared header, then a line for each row of weights, in
// ten-thousandths. `Weights` has `for_each_row`, and `features()` to spell out its inputs.
#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "hexwright/search/weights_file.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

inline constexpr float stored_weight_unit = 10'000;

template <class Weights>
std::string write_weights(const Weights& weights, std::string_view command) {
  std::string out = search::weights_header(Weights::features(), command);
  Weights::for_each_row(weights, [&](const auto& row) {
    for (const float weight : row) {
      out += std::to_string(std::lround(weight * stored_weight_unit)) + ' ';
    }
    out.back() = '\n';
  });
  return out;
}

template <class Weights>
Weights read_weights(const text::Source& file) {
  std::string_view rest = search::weights_in(file, Weights::features());
  int line = 3;
  Weights weights;
  Weights::for_each_row(weights, [&](auto& row) {
    const auto words = text::split(text::take_line(rest));
    ++line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto number =
          words.size() == row.size() ? text::parse_integer(words[i].text) : std::nullopt;
      if (!number) {
        throw text::InputError("this is not a row of " + std::to_string(row.size()) + " weights",
                               file.at(line));
      }
      row[i] = static_cast<float>(*number) / stored_weight_unit;
    }
  });
  return weights;
}

}  // namespace hexwright::dorf
