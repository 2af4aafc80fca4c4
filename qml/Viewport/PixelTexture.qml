import QtQuick3D

// Pixel art stays sharp.
Texture {
    magFilter: Texture.Nearest
    minFilter: Texture.Nearest
}
