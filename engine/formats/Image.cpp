#include "formats/Image.h"

#include "core/Error.h"
#include "core/Files.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

namespace lapidary {

Rgba Image::mean() const
{
    std::array<std::uint64_t, 4> sums{};
    for (const Rgba& pixel : pixels) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            sums[channel] += std::uint64_t{pixel[channel]} * pixel[3];
        sums[3] += pixel[3];
    }
    if (sums[3] == 0)
        return {};
    const auto byte = [](std::uint64_t value) { return static_cast<std::uint8_t>(value); };
    return {byte(sums[0] / sums[3]), byte(sums[1] / sums[3]), byte(sums[2] / sums[3]),
            byte(sums[3] / pixels.size())};
}

Image decodeImage(std::span<const unsigned char> bytes, int maxSide)
{
    const bool isPng = bytes.size() > 1 && bytes[0] == 0x89 && bytes[1] == 'P';
    if (!isPng && (bytes.size() < 2 || bytes[0] != 0xFF || bytes[1] != 0xD8))
        throw Error("is neither a PNG nor a JPEG image");

    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    const bool hasHeader = stbi_info_from_memory(bytes.data(), size, &width, &height, nullptr) != 0;
    if (hasHeader && (width > maxSide || height > maxSide)) {
        throw Error("is " + std::to_string(width) + "x" + std::to_string(height) +
                    " pixels, and the limit is " + std::to_string(maxSide) + " a side");
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
        hasHeader ? stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, 4) : nullptr,
        stbi_image_free);
    if (!data)
        throw Error(std::string("is a damaged or incomplete ") + (isPng ? "PNG" : "JPEG") + " image");

    Image image(width, height);
    std::memcpy(image.pixels.data(), data.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

Image readPng(const std::filesystem::path& path, int maxSide)
{
    constexpr std::size_t limitMiB = 16;
    const std::string text = readFile(path, limitMiB);
    if (!text.starts_with("\x89PNG"))
        throw Error(pathText(path), "is not a PNG image");
    try {
        return decodeImage(std::vector<unsigned char>(text.begin(), text.end()), maxSide);
    } catch (const Error& error) {
        throw Error(pathText(path), error.what());
    }
}

std::string pngBytes(const Image& image)
{
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0)
        throw std::bad_alloc();
    return bytes;
}

void writePng(const std::filesystem::path& path, const Image& image)
{
    writeFileAtomically(path, pngBytes(image));
}

Image chequer()
{
    Image image(16, 16);
    for (int pixel = 0; pixel < 16 * 16; ++pixel)
        image.pixels[pixel] =
            (pixel / 4 + pixel / 64) % 2 == 0 ? Rgba{214, 64, 196, 255} : Rgba{46, 30, 54, 255};
    return image;
}

} // namespace lapidary
