#pragma once

#include <string>
#include <vector>

namespace hexwright::test {

struct UntidyCopy {
  std::string how;
  std::string bytes;
};

/// A clean ASCII file as people really have it. Every reader must read each copy as the original.
std::vector<UntidyCopy> untidy_copies(const std::string& clean);

}  // namespace hexwright::test
