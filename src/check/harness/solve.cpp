// Compile and run this file as it is, and paste what it prints back into the page.
// These make the two standard libraries check each index into a vector or a string.
#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#if __has_include(<ranges>)
#include <ranges>
#endif
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>

$NATIVE
typedef std::vector<std::string> harness_grid;
static harness_count harness_solve(harness_grid&);

static harness_count harness_call(char** rows, harness_size size) {
  harness_grid grid(rows, rows + size);
  try {
    return harness_solve(grid);
  } catch (const std::bad_alloc&) {
    harness_finish('%', 0, "");
  } catch (const std::exception& error) {
    harness_finish('&', 0, (std::string("exception ") + error.what()).c_str());
  }
  return 0;
}

using namespace std;
#line 1 "$FILE"
$CODE

static_assert(true, "A missing semicolon above is reported as such before this line.");
static harness_count harness_solve(harness_grid& harness_rows) {
  return $OWNERregionsBySlashes(harness_rows);
}

static const char* harness_boards(void) {
  return "$BOARDS";
}
