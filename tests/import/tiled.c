/* Tiled's formats: encodings, templates, groups and grids. */
#include "import/helpers.h"

#include <zstd.h>

static const uint32_t cells[12] = {1, 0, 0, 0x80000001, 0, 1, 0, 0, 0, 0, 0, 0xE0000001};
static const char plan[] = "#..# .#.. ...#";

static char *pack(const char *compression) {
    uint32_t plain[12];
    for (int i = 0; i < 12; i++)
        plain[i] = GUINT32_TO_LE(cells[i]);
    guchar packed[256];
    gsize size = sizeof plain;
    memcpy(packed, plain, size);
    if (g_str_equal(compression, "zstd")) {
        size = ZSTD_compress(packed, sizeof packed, plain, sizeof plain, 1);
    } else if (*compression) {
        g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(
            *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
            -1);
        g_converter_convert(G_CONVERTER(zlib), plain, sizeof plain, packed, sizeof packed,
                            G_CONVERTER_INPUT_AT_END, &(gsize){0}, &size, NULL);
    }
    return g_base64_encode(packed, size);
}

TEST_EACH(every_compression_reads_the_same_in_xml_and_json, 8) {
    const char *compression = (const char *[]){"", "zlib", "gzip", "zstd"}[_i % 4];
    g_autofree char *data = pack(compression);
    g_autofree char *map = g_strdup_printf(
        _i < 4 ? TMX("<layer name='Walls'><data encoding='base64' compression='%s'>\n "
                     "%s\n</data></layer>")
               : "{'width':4,'height':3,'tilewidth':10,'tileheight':10,'layers':[{'name':'Walls',"
                 "'type':'tilelayer','encoding':'base64','compression':'%s','data':'%s'}]}",
        compression, data);
    g_autoptr(Import) import = import_text(map);
    ck_assert_str_eq(floor_plan(import->level), plan);
}

static const char *const spellings[] = {
    TMX(TILES("Walls", "1,0,0,2147483649,\r\n0,1,0,0,\r\n0,0,0,3758096385")),
    "\xEF\xBB\xBF<!DOCTYPE map SYSTEM 'map.dtd'>" TMX(
        "<layer name='Walls'><data><tile gid='1'/><tile/><tile/><tile gid='1'/> <tile/><tile "
        "gid='1'/>"
        "<tile gid='0'/><tile/> <tile/><tile/><tile/><tile gid='1'/></data></layer>"),
    "\xEF\xBB\xBF{'width':4,'height':3,'tilewidth':10,'tileheight':10,'layers':[{'name':'Walls',"
    "'type':'tilelayer','data':[1,0,0,2147483649,0,1,0,0,0,0,0,1]}]}",
    "<map infinite='1' tilewidth='10' tileheight='10'><group offsetx='4'><layer name='Walls' "
    "offsetx='6'>"
    "<data encoding='csv'><chunk x='2' y='0' width='1' height='3'>1,0,1</chunk>"
    "<chunk x='-1' y='0' width='2' height='2'>1,0,0,1</chunk></data></layer></group></map>",
    "{'infinite':true,'tilewidth':10,'tileheight':10,'layers':[{'type':'group','offsetx':10,'"
    "layers':["
    "{'name':'Walls','type':'tilelayer','chunks':[{'x':2,'y':0,'width':1,'height':3,'data':[1,0,1]}"
    ","
    "{'x':-1,'y':0,'width':2,'height':2,'data':[1,0,0,1]}]}]}]}",
};

TEST_EACH(lists_and_chunks_read_the_same, RN_COUNT(spellings)) {
    g_autoptr(Import) import = import_text(spellings[_i]);
    ck_assert_str_eq(floor_plan(import->level), plan);
}

TEST(json_objects_have_links_classes_and_shapes) {
    g_autoptr(Import) import = import_text(
        "{'tilewidth':10,'tileheight':10,'layers':[{'type':'objectgroup','name':'o','objects':["
        "{'id':1,'type':'Guard','x':5,'y':5,'point':true,'properties':[{'name':'p','type':'object',"
        "'value':2},{'name':'stats','type':'class','value':{'life':3}}]},"
        "{'id':2,'x':1,'y':0,'polygon':[{'x':0,'y':0},{'x':2.5,'y':0},{'x':0,'y':3}]}]}]}");
    ck_assert_str_eq(walks_of(import->level), "5,5 1,0 3.5,0 1,3 >1");
    assert_contains(text_of(import->level), "<property name=\"stats.life\" value=\"3\"/>");
}

TEST_EACH(a_template_gives_what_its_instance_leaves_out, 2) {
    g_mkdir_with_parents("parts", 0777);
    write_quoted("parts/beat",
                 _i ? "{'type':'template','object':{'class':'Guard','polyline':[{'x':0,'y':0},{'x':"
                      "4,'y':0}],"
                      "'properties':[{'name':'wait','value':1},{'name':'pace','value':2}]}}"
                    : "<template><object type='Guard'>" PROPERTIES(VALUE("wait", "1") VALUE(
                          "pace", "2")) "<polyline points='0,0 4,0'/></object></template>");
    g_autoptr(Import) import = import_text(
        TMX(OBJECTS("o", "<object template='parts/beat' x='7' rotation='90'>" PROPERTIES(
                             VALUE("wait", "3")) "</object>")));
    ck_assert_str_eq(walks_of(import->level), "7,0 7,4 >0");
    assert_contains(text_of(import->level), "wait=\"3\" pace=\"2\"");
}

TEST_EACH(an_external_tileset_gives_its_tiles_a_class, 2) {
    write_quoted(
        "set",
        _i ? "{'type':'tileset','tilewidth':10,'tileheight':10,'tiles':[{'id':1,'type':'Guard'}]}"
           : "<tileset tilewidth='10' tileheight='10'><tile id='1' class='Guard'/></tileset>");
    g_autoptr(Import) import = import_text(TMX("<tileset firstgid='5' source='set'/>" OBJECTS(
        "o", "<object gid='6' x='10' y='20'/><object gid='5'/>")));
    ck_assert_str_eq(walks_of(import->level), "15,15 >0");
}

TEST(isometric_objects_lie_where_they_are_drawn) {
    g_autoptr(Import) import = import_text(
        "<map orientation='isometric' width='4' height='3' tilewidth='20' tileheight='10'>" OBJECTS(
            "Paths", "<object><polygon points='0,0 40,0 0,30'/></object>") "</map>");
    ck_assert_str_eq(walks_of(import->level), "30,0 70,20 0,15 >0");
    assert_contains(text_of(import->level), "bounds=\"0,0 70,35\"");
}

TEST(groups_named_for_floors_become_layers) {
    g_autoptr(Import) import = import_text(TMX("<group name='Ground floor'>" TILES(
        "Walls", "1,0,0,0,0,0,0,0,0,0,0,0") "</group>"
                                            "<group name='Floor 2'>" OBJECTS(
                                                "o",
                                                "<object class='Guard' x='5' y='5'/>") "</group>"));
    ck_assert_str_eq(rn_string(rn_level_first(import->level, RN_KIND_WALL), RN_LAYER),
                     "Ground-floor");
    ck_assert_str_eq(rn_string(rn_level_first(import->level, RN_KIND_NODE), RN_LAYER), "Floor-2");
    ck_assert_int_eq(count_of(import->level, RN_KIND_LAYER), 2);
}
