#include "counting/Allocations.h"

#include <cstddef>

namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): `operator new` has no other place
thread_local std::int64_t allocations = 0;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name):
// the names are the C library's
extern "C" {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
[[gnu::visibility("default")]] void __sanitizer_malloc_hook(const volatile void* /*memory*/,
                                                            std::size_t /*size*/)
{
    ++allocations;
}
#else
void* __libc_malloc(std::size_t size);
void* __libc_realloc(void* memory, std::size_t size);

void* malloc(std::size_t size) noexcept
{
    ++allocations;
    return __libc_malloc(size);
}

void* realloc(void* memory, std::size_t size) noexcept
{
    ++allocations;
    return __libc_realloc(memory, size);
}
#endif
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

std::int64_t lapidary::test::allocationsIn(const std::function<void()>& call)
{
    const std::int64_t before = allocations;
    call();
    return allocations - before;
}
