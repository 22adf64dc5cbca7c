// The words of one line of a game file, a deal or a list of moves, with errors that point at them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

/// The source and the line must outlive it.
class Fields {
 public:
  Fields(const text::Source& source, const text::Line& line)
      : source_(source), line_(line.number), words_(text::split(line.text)) {}

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] std::string_view operator[](std::size_t i) const { return words_[i].text; }
  [[nodiscard]] text::Place place() const { return source_.at(line_); }
  [[nodiscard]] text::Place place_of(std::size_t i) const {
    return source_.at(line_, words_[i].column);
  }

  /// Refuses a line with fewer or more words.
  void expect(std::size_t least, std::size_t most, std::string_view example) const;

  [[nodiscard]] std::int64_t wide_number(std::size_t i, std::int64_t least,
                                         std::int64_t most) const;
  [[nodiscard]] int number(std::size_t i, int least, int most) const {
    return static_cast<int>(wide_number(i, least, most));
  }
  [[nodiscard]] int coordinate(std::size_t i) const {
    return number(i, -max_coordinate, max_coordinate);
  }
  /// From that word and the next.
  [[nodiscard]] Axial position(std::size_t i) const {
    return Position{coordinate(i), coordinate(i + 1)}.axial();
  }

 private:
  const text::Source& source_;
  int line_;
  std::vector<text::Token> words_;
};

text::InputError bad_segments(std::string_view word, const text::Place& place);

}  // namespace hexwright::dorf
