int bolax=100, bolay=100;
int velx=3, vely=3;
void tick(void){
bolax=bolax+velx;
bolay=bolay+vely;
if(bolay>=385){vely=-3;}
if(bolay<=15){vely=3;}
}
void draw(void){
background(GREEN);
ring(320,200,30);
color(RED);
circle(bolax,bolay,15);
}
