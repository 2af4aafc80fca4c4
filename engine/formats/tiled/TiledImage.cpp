#include "core/Files.h"
#include "formats/AsepriteDocument.h"
#include "formats/Compression.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/TileMap.h"

#include <cstring>
#include <stb_image.h>
#include <webp/decode.h>

namespace lapidary {

namespace {

constexpr std::size_t maxImageMiB = 64;

std::string bytesOfImage(const TiledNode& image)
{
    const TiledNode* data = image.child("data");
    return image.pathAttribute() || !data ? readFile(pathFromText(image.get("source")), maxImageMiB)
                                          : fromBase64(data->text);
}

std::span<const unsigned char> unsignedBytes(const std::string& bytes)
{
    return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
}

Image decodeTileImage(const std::string& bytes, const std::string& source)
{
    if (isAsepriteFile(pathFromText(source)))
        return readAseprite(bytes, source).frames.front();
    TilePos size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
        stbi_load_from_memory(unsignedBytes(bytes).data(), static_cast<int>(bytes.size()), &size.x, &size.y,
                              nullptr, 4),
        stbi_image_free);
    if (!data)
        return decodeImage(unsignedBytes(bytes), maxTileImageSide);
    Image image(size.x, size.y);
    std::memcpy(image.pixels.data(), data.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

TilePos measureTileImage(const std::string& bytes, const std::string& source)
{
    TilePos size;
    if (isAsepriteFile(pathFromText(source))) {
        const AsepriteDocument document(bytes, source);
        size = {document.width, document.height};
    } else if (stbi_info_from_memory(unsignedBytes(bytes).data(), static_cast<int>(bytes.size()), &size.x,
                                     &size.y, nullptr) == 0 &&
               (!bytes.starts_with("RIFF") ||
                WebPGetInfo(unsignedBytes(bytes).data(), bytes.size(), &size.x, &size.y) == 0)) {
        throw Error(source + ": is not a PNG, JPEG, BMP, GIF, WebP or Aseprite image");
    }
    if (std::max(size.x, size.y) > maxTileImageSide)
        throw Error(source + ": is " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    " pixels, and the limit is " + std::to_string(maxTileImageSide) + " a side");
    return size;
}

} // namespace

TilePos measureTiledImage(const TiledNode& image)
{
    return measureTileImage(bytesOfImage(image), image.get("source"));
}

std::string keyOfImage(const TiledNode& image)
{
    const TiledNode* embedded = image.child("data");
    return image.get("source") + '\n' + image.get("trans") + (embedded ? embedded->text : "");
}

Image readTiledImage(const TiledNode& image)
{
    Image result;
    try {
        const std::string bytes = image.pixels.x > 0 ? bytesOfImage(image) : "";
        if (image.pixels.x > 0 && measureTileImage(bytes, image.get("source")) == image.pixels)
            result = decodeTileImage(bytes, image.get("source"));
    } catch (const Error&) {
        return {};
    }
    const std::string& trans = image.get("trans");
    if (const auto key = parseColour(trans.starts_with('#') ? trans : '#' + trans)) {
        const auto byte = [&](int channel) {
            return static_cast<std::uint8_t>(std::lround((*key)[channel] * 255));
        };
        std::ranges::replace(result.pixels, Rgba{byte(0), byte(1), byte(2), 255}, Rgba{});
    }
    return result;
}

TiledNode imageNodeFor(const std::filesystem::path& path)
{
    TiledNode image{"image", {{"source", pathText(std::filesystem::absolute(path).lexically_normal())}}};
    image.pixels = measureTiledImage(image);
    image.setNumber("width", image.pixels.x);
    image.setNumber("height", image.pixels.y);
    return image;
}

} // namespace lapidary
