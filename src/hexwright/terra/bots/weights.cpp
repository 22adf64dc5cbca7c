// The file of weights. After the header come the numbers, as in a source map: base 64 digits of
// five bits each, lowest first, with the sixth bit set on all but the last, and the sign in the
// lowest bit of all. Line ends mean nothing.
#include <cstdlib>

#include "embedded/terra_bot_weights.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int more_follows = 32;

std::string describe_features() {
  std::string text = std::to_string(hidden_size) + " " + std::to_string(head_size);
  for (const FeatureShape& shape : feature_shapes) {
    text += " " + std::string(shape.name) + " " + std::to_string(shape.values) +
            (shape.shares_rows ? "=" : "x") + std::to_string(shape.slots);
  }
  return text;
}

void write_numbers(const std::vector<std::int16_t>& numbers, std::string& text) {
  int written = 0;
  for (const int number : numbers) {
    int rest = 2 * std::abs(number) + (number < 0 ? 1 : 0);
    for (; rest >= more_follows; rest /= more_follows) {
      text += digits[more_follows + rest % more_follows];
    }
    text += digits[rest];
    if (++written % row_size == 0) text += '\n';
  }
}

/// False if the text ends early, or holds anything but numbers up to `top`.
bool read_numbers(std::string_view& text, int top, std::vector<std::int16_t>& numbers) {
  std::array<int, 256> values;
  values.fill(-1);
  for (int digit = 0; digit < std::ssize(digits); ++digit) values[digits[digit]] = digit;
  for (std::int16_t& number : numbers) {
    int code = 0;
    for (int shift = 0, digit = more_follows; digit >= more_follows; shift += 5) {
      while (text.starts_with('\n') || text.starts_with('\r')) text.remove_prefix(1);
      if (text.empty() || shift > 15) return false;
      digit = values[static_cast<unsigned char>(text.front())];
      text.remove_prefix(1);
      if (digit < 0) return false;
      code |= (digit % more_follows) << shift;
    }
    if (code / 2 > top) return false;
    number = static_cast<std::int16_t>(code % 2 == 1 ? -(code / 2) : code / 2);
  }
  return true;
}

}  // namespace

Weights read_weights(const text::Source& file) {
  std::string_view text = search::weights_in(file, describe_features());
  Weights weights;
  if (!read_numbers(text, INT16_MAX, weights.rows) ||
      !read_numbers(text, weight_top, weights.heads) ||
      text.find_first_not_of("\r\n") != std::string_view::npos) {
    throw text::InputError("the weights are damaged or cut short", file.at());
  }
  return weights;
}

std::string write_weights(const Weights& weights, std::string_view command) {
  std::string text = search::weights_header(describe_features(), command);
  write_numbers(weights.rows, text);
  write_numbers(weights.heads, text);
  return text + '\n';
}

const Network& trained_network() {
  static const Network network(read_weights({.bytes = embedded::terra_bot_weights}));
  return network;
}

}  // namespace hexwright::terra::bots
