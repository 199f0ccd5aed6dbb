/* The code of tinygltf, by itself since it is slow to compile. */
#include <fstream>

#define TINYGLTF_IMPLEMENTATION
#include "model/tinygltf.hpp"
